#include "core/input/files.h"
#include "core/own/any_program.h"
#include "core/own/language.h"
#include "core/run/replay.h"
#include "tests/bench/measure.h"

#include <QProcess>

namespace gridstep::bench {

Scene studentsFill(int limit)
{
    return {.lesson = "minefield",
            .options = {{"limit", QString::number(limit)}},
            .methods = {Program::MethodId},
            .code = Program{.text = *readTextFile(
                                GRIDSTEP_SOURCE "/tests/data/programs/samples/minefield_stack.py"),
                            .mayRun = true}};
}

namespace {

/// A maze with a wall at every eleventh cell, and its ends at opposite corners.
QString mazeOfSide(int side)
{
    QString text = QString("%1 %1\n").arg(side);
    for (const Cell cell : Box::ofSize(side, side)) {
        text += (cell.x + 3 * cell.y) % 11 == 5 ? u'#' : u'.';
        text += cell.x == side - 1 ? "\n" : "";
    }
    return text.replace(text.indexOf(u'\n') + 1, 1, u'S').replace(text.size() - 2, 1, u'E');
}

/// `build` and `start` are the commands that a student would type.
void benchCompiled(const QString &name, const QString &build, const QString &start)
{
    const QTemporaryDir folder;
    Program program{.name = name,
                    .text = *readTextFile(GRIDSTEP_SOURCE "/tests/data/programs/any/" + name),
                    .mayRun = true};
    require(!writeWholeFile(folder.filePath(name), program.text.toUtf8()), "the program's file");
    const auto plainly = [&folder](const QString &command, const QString &input) {
        QProcess shell;
        shell.setWorkingDirectory(folder.path());
        shell.start("sh", {"-c", command});
        shell.write(input.toUtf8());
        shell.closeWriteChannel();
        shell.waitForFinished();
        return QString(shell.readAllStandardOutput().trimmed());
    };
    const auto stepped = [&program](const QString &input) {
        return Replay::record(puzzleOf(
            {.lesson = own::noLesson().id, .input = Input{"maze", input}, .code = program}));
    };

    const QString small = mazeOfSide(8);
    const auto compileAndStep = [&] {
        program.text += u'\n'; // So that it is compiled anew.
        stepped(small).frameAt(0);
    };
    compileAndStep();
    const QString both = build + " && " + start;
    reportWithin(name + ": its first picture / its compile and run",
                 race(compileAndStep, [&] { plainly(both, small); }, 5), 2);

    const QString large = mazeOfSide(500);
    Outcome ours;
    Count bytes = 0;
    QString theirs;
    const auto times = race(
        [&] {
            const Replay run = stepped(large);
            require(run.hasEveryStep(), "the keeping of every step");
            bytes = run.trace().bytes();
            ours = run.outcome().value_or(Outcome{});
        },
        [&] { theirs = plainly(start, large); }, 3);
    require(ours.answer == theirs, "the watched program");
    reportWithin(name + ": 500 x 500, recorded / its plain run", times);
    note(QString("  (All %1 steps are kept, in %2 MB, at %3 million a second.)")
             .arg(ours.steps)
             .arg(bytes / limits::Megabyte)
             .arg(double(ours.steps) / times.first / 1000, 0, 'f', 1));
}

} // namespace

void benchCompiledPrograms()
{
    benchCompiled("Bfs.java", "javac Bfs.java", "java Bfs");
    benchCompiled("bfs.cpp", "g++ bfs.cpp", "./a.out");
}

void benchPrograms()
{
    for (const int limit : {19, 23}) {
        const Scene scene = studentsFill(limit);
        const QString plainly =
            scene.code.value_or(Program{}).text + QString("\nprint(solve(%1))").arg(limit);
        Outcome ours;
        Count kept = 0;
        Count bytes = 0;
        QString theirs;
        const auto times = race(
            [&] {
                const Replay run = Replay::record(puzzleOf(scene));
                ours = run.outcome().value_or(Outcome{});
                kept = run.trace().size();
                bytes = run.trace().bytes();
            },
            [&] {
                QProcess python;
                python.start(own::pythonDialect().findTool()->path, {"-c", plainly});
                python.waitForFinished();
                theirs = python.readAllStandardOutput().trimmed();
            },
            3);
        require(ours.answer == theirs, "the watched program");
        reportWithin(QString("a student's fill, limit %1, recorded / its plain run").arg(limit),
                     times, 6);
        note(QString("  (%1 of %2 steps are kept, in %3 MB.)")
                 .arg(kept)
                 .arg(ours.steps)
                 .arg(bytes / limits::Megabyte));
    }

    const Scene small = studentsFill(2);
    const auto times =
        race([&] { Replay::record(puzzleOf(small)).frameAt(0); },
             [&] {
                 QProcess python;
                 python.start(own::pythonDialect().findTool()->path,
                              {"-c", small.code.value_or(Program{}).text + "\nprint(solve(2))"});
                 python.waitForFinished();
             },
             21);
    reportWithin("a small program's first picture / its plain run", times, 2);
}

} // namespace gridstep::bench
