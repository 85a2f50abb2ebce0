#include "core/kit/frontier.h"
#include "core/kit/grid_problem.h"
#include "core/kit/lesson.h"

namespace gridstep::spill {
namespace {

constexpr Value<Count> Area{"area"};

Outcome spread(const GridProblem &room, Recorder &record)
{
    MarkedCells wet(record, Role::Done, Area);
    Queue<Cell> queue(record);
    for (const Cell tap : room.markers()) {
        wet.insert(tap);
        queue.push(tap);
        record.step("start", tap);
    }
    while (!queue.empty()) {
        const Cell here = queue.pop();
        record.step("take", here);
        for (const Cell next : neighbours(here)) {
            if (room.isBlocked(next) || wet.contains(next)) {
                record.step("skip", next);
            } else {
                wet.insert(next);
                queue.push(next);
                record.step("wet", next);
            }
        }
    }
    record.step("done");
    return {.answer = QString::number(wet.size()), .peakFrontier = queue.peak()};
}

Variables variables(const Moment &now)
{
    return {{"here", now.latestPair("take")}, {"cell", now.pairAt("start", "skip", "wet")}};
}

void show(const Moment &now, Frame &frame)
{
    frame.tally = {phrase("wet cells"), grouped(now[Area])};
    frame.structures = {waitingCells(now, Takes::Oldest)};
}

Script script(const GridProblem &room)
{
    const StepKinds steps{
        {"start", Level::Phase, say("The water comes in at %1.")},
        {"take", Level::Cell, sayTaken(Takes::Oldest), askWhichIsNext(Takes::Oldest)},
        {"skip", say("%1 is blocked, or wet already.")},
        {"wet", say("The water runs on to %1.")},
        {"done", Milestone, say("The water has nowhere left to go.")},
    };
    return {.solve = std::bind_front(spread, std::cref(room)),
            .steps = steps,
            .variables = variables,
            .show = show,
            .legend = {{Role::Done, phrase("wet")}},
            .box = room.box().grown(1)};
}

} // namespace

Method queue()
{
    return {"queue", phrase("With a queue"), script};
}

} // namespace gridstep::spill
