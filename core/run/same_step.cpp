#include "core/run/same_step.h"

namespace gridstep {
namespace {

/// Lines that read alike count as one.
QString lineOf(const Replay &run, Count step)
{
    const Trace &trace = run.trace();
    return run.puzzle()->listing().texts.value(trace.codeOf(trace.step(step)).lit - 1).trimmed();
}

QHash<QString, std::vector<Count>> stepsByLine(const Replay &run)
{
    QHash<QString, std::vector<Count>> steps;
    for (Count step = 0; step < run.lastStep(); ++step) {
        steps[lineOf(run, step)].push_back(step);
    }
    return steps;
}

} // namespace

Count sameStepIn(const Replay &run, const Replay &old, Count step)
{
    if (step >= old.lastStep()) {
        return run.lastStep();
    }
    QHash<QString, std::vector<Count>> before = stepsByLine(old);
    QHash<QString, std::vector<Count>> after = stepsByLine(run);
    // Where only what a line does was changed, every step is still where it was.
    for (Count at = step; at >= 0 && run.lastStep() != old.lastStep(); --at) {
        const QString line = lineOf(old, at);
        const Count turn = std::ranges::lower_bound(before[line], at) - before[line].begin();
        if (turn < std::ssize(after[line])) {
            return after[line][turn];
        }
    }
    return std::min(step, run.lastStep());
}

} // namespace gridstep
