#include "core/kit/frontier.h"
#include "core/kit/grid_problem.h"
#include "core/kit/lesson.h"

namespace gridstep::spill {
namespace {

enum Event : std::uint8_t { Start, Take, Skip, Wet, Done };
constexpr Value<Count> Area{0};

Outcome spread(const GridProblem &room, Recorder &record)
{
    MarkedCells wet(record, Role::Done, Area);
    Queue<Cell> queue(record);
    for (const Cell tap : room.markers()) {
        wet.insert(tap);
        queue.push(tap);
        record.step(Start, tap);
    }
    while (!queue.empty()) {
        const Cell here = queue.pop();
        record.step(Take, here);
        for (const Cell next : neighbours(here)) {
            if (room.isBlocked(next) || wet.contains(next)) {
                record.step(Skip);
            } else {
                wet.insert(next);
                queue.push(next);
                record.step(Wet, next);
            }
        }
    }
    record.step(Done);
    return {.answer = QString::number(wet.size()), .peakFrontier = queue.peak()};
}

constexpr const char *Code = R"(
wet the tap; queue.add(tap)      @start
while queue is not empty:
  here = queue.takeFront()       @take
  for next in neighbours(here):
    if blocked or wet: continue  @skip
    wet next; queue.add(next)    @wet
return the number of wet cells   @done
)";

void show(const Moment &now, Frame &frame)
{
    frame.tally = {phrase("wet cells"), grouped(now[Area])};
    frame.structures = {waitingCells(now, Takes::Oldest)};
}

Script script(const GridProblem &room)
{
    const StepKinds steps{
        {Start, "start", Level::Phase, say("The water comes in at %1.")},
        {Take, "take", Level::Cell, sayTaken(Takes::Oldest), askWhichIsNext(Takes::Oldest)},
        {Skip, "skip", Subject::None, say("That neighbour is blocked, or wet already.")},
        {Wet, "wet", say("The water runs on to %1.")},
        {Done, "done", Milestone, say("The water has nowhere left to go.")},
    };
    return {.solve = std::bind_front(spread, std::cref(room)),
            .code = Code,
            .steps = steps,
            .show = show,
            .legend = {{Role::Done, phrase("wet")}}};
}

} // namespace

Method queue()
{
    return {"queue", phrase("With a queue"), script};
}

} // namespace gridstep::spill
