#include "core/input/files.h"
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
