#include "tests/bench/measure.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>

#include <cstdio>

namespace gridstep::bench {
namespace {

int missed = 0;

QString rounded(double value)
{
    return QString::number(value, 'f', value < 10 ? 2 : int(value < 100));
}

void printRow(const QString &what, const QString &figures, const QString &result, double target,
              bool isMet)
{
    const bool misses = target > 0 && !isMet;
    missed += misses ? 1 : 0;
    note(what.leftJustified(58) + figures.leftJustified(24) + result
         + (target > 0 ? QString(" (%1)").arg(target) : "") + (misses ? "  MISSED" : ""));
}

QString pathOf(const QString &program)
{
    return QCoreApplication::applicationDirPath() + (program == "gridstep" ? "/../../" : "/")
           + program;
}

QByteArray run(const QString &path, const QStringList &arguments, QProcess::ProcessChannel channel)
{
    QProcess process;
    process.start(path, arguments);
    require(process.waitForFinished(-1) && process.exitCode() == 0,
            path + u' ' + arguments.join(u' '));
    process.setReadChannel(channel);
    return process.readAll().trimmed();
}

} // namespace

double millisecondsFor(const Work &work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return double(clock.nsecsElapsed()) / 1e6;
}

double percentile(std::vector<double> values, double share)
{
    std::sort(values.begin(), values.end());
    return values[std::lround(share * double(values.size() - 1))];
}

std::pair<double, double> race(const Work &ours, const Work &peer, int rounds)
{
    std::vector<double> ourTimes(rounds);
    std::vector<double> peerTimes(rounds);
    for (int round = 0; round < rounds; ++round) {
        ourTimes[round] = millisecondsFor(ours);
        peerTimes[round] = millisecondsFor(peer);
    }
    return {percentile(ourTimes, 0.5), percentile(peerTimes, 0.5)};
}

void reportFaster(const QString &what, std::pair<double, double> oursAndPeer, double atLeast)
{
    const auto [ours, peer] = oursAndPeer;
    printRow(what, rounded(ours) + " / " + rounded(peer) + " ms",
             rounded(peer / ours) + " times as fast", atLeast, peer / ours >= atLeast);
}

void reportWithin(const QString &what, std::pair<double, double> oursAndPeer, double atMost,
                  const char *unit)
{
    const auto [ours, peer] = oursAndPeer;
    printRow(what, rounded(ours) + " / " + rounded(peer) + u' ' + unit,
             rounded(ours / peer) + " times", atMost, ours / peer <= atMost);
}

void reportAmount(const QString &what, double amount, double atMost, const char *unit)
{
    printRow(what, rounded(amount) + u' ' + unit, {}, atMost, amount <= atMost);
}

void note(const QString &text)
{
    std::puts(qPrintable(text));
    std::ignore = std::fflush(stdout);
}

int misses()
{
    return missed;
}

void require(bool holds, const QString &what)
{
    if (!holds) {
        qFatal("This failed, or disagrees with its peer: %s", qPrintable(what));
    }
}

PuzzlePtr puzzleOf(const Scene &scene)
{
    const auto puzzles = prepareScene(scene, false);
    require(bool(puzzles), puzzles ? QString() : puzzles.error().text());
    return puzzles->front();
}

QString outputOf(const QString &program, const QStringList &arguments)
{
    return run(pathOf(program), arguments, QProcess::StandardOutput);
}

double peakMegabytesOf(const QString &program, const QStringList &arguments)
{
    // A child of this process would inherit its peak, so GNU time stands between them.
    return run("time", QStringList{"-f", "%M", pathOf(program)} + arguments,
               QProcess::StandardError)
               .split('\n')
               .back()
               .toDouble()
           / 1024;
}

} // namespace gridstep::bench
