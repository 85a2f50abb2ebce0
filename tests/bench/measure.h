#pragma once

#include "core/catalog/registry.h"

#include <QTemporaryDir>

namespace gridstep::bench {

using Work = std::function<void()>;

double millisecondsFor(const Work &work);
double percentile(std::vector<double> values, double share);
/// The median times of two pieces of work, taken in turns so that both meet the same noise.
std::pair<double, double> race(const Work &ours, const Work &peer, int rounds);

/// Each prints a row, and counts it if it misses its target. A target of 0 is none.
void reportFaster(const QString &what, std::pair<double, double> oursAndPeer, double atLeast = 0);
void reportWithin(const QString &what, std::pair<double, double> oursAndPeer, double atMost = 0,
                  const char *unit = "ms");
void reportAmount(const QString &what, double amount, double atMost, const char *unit);
void note(const QString &text);
int misses();

/// Stops the benchmark: the speed of a wrong answer means nothing.
void require(bool holds, const QString &what);

PuzzlePtr puzzleOf(const Scene &scene);
/// A flood fill in Python, as the minefield's method.
Scene studentsFill(int limit);

/// Runs a program from the build folder to its end, and returns its output.
QString outputOf(const QString &program, const QStringList &arguments);
double peakMegabytesOf(const QString &program, const QStringList &arguments);

void benchFills();
void benchFrames();
void benchClick();
void benchHolds();
void benchProcesses();
void benchScaling();
void benchMazes();
void benchRecursion();
void benchPrograms();
void benchCompiledPrograms();
void benchProgramSeek();

} // namespace gridstep::bench
