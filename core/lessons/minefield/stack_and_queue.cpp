#include "core/kit/frontier.h"
#include "core/lessons/minefield/field.h"
#include "core/text/direction_names.h"

// Depth first and breadth first are one algorithm. Only the frontier differs.

namespace gridstep::minefield {
namespace {

enum Event : std::uint8_t { Start = FirstOwnEvent, Take, Seen, Outside, Mine, Push, Done };

/// Finds the cells that can be reached from the start without touching a mine.
template <class StackOrQueue>
Outcome fill(const Field &field, Recorder &record)
{
    const Mines mines(field, *field.enclosure);
    const std::array<Cell, 4> ways = field.ways();
    CellSet marked(mines.box());
    StackOrQueue frontier(record);

    if (mines.isMine(field.start)) {
        record.step(StartIsMine, field.start);
        record.step(Nothing);
        return field.outcomeOf(std::move(marked), record);
    }
    marked.insert(field.start);
    frontier.push(field.start);
    record.step(Start, field.start);

    while (!frontier.empty()) {
        const Cell here = frontier.pop();
        record.step(Take, here);

        for (const Cell way : ways) {
            const Cell next = here + way;
            if (marked.contains(next)) {
                record.step(Seen, next);
            } else if (mines.isOutside(next)) {
                record.step(Outside, next);
            } else if (mines.isMine(next)) {
                record.step(Mine, next);
            } else {
                // Marking now, not when it is taken, keeps a cell from waiting twice.
                marked.insert(next);
                frontier.push(next);
                record.step(Push, next);
            }
        }
    }
    record.step(Done);
    return field.outcomeOf(std::move(marked), record).withPeak(frontier.peak());
}

constexpr const char *Code = R"(
if start is a mine: return 0            @mine.start @done.nothing
mark start; %1.%2(start); area = 1      @push.start
while %1 is not empty:
  here = %1.%3()                        @pop
  for next in %4:
    if marked(next): continue           @seen
    if outside(next): continue          @outside
    if digitSum(next) > limit: continue @mine
    mark next; %1.%2(next)              @push
    area = area + 1                     @push
return area                             @done
)";

StepKinds stepsFor(const Field &field, Takes takes)
{
    const bool isStack = takes == Takes::Newest;
    const Ask isItAMine = field.askIsItAMine();
    const auto sum = [](const Moment &now) { return digitSum(now.cell()); };
    const auto area = [](const Moment &now) { return now.addedTo(Frontier); };
    return {
        {Start, "push.start", Level::Phase, Paints{Role::Frontier},
         isStack ? say("Start at %1: mark it, put it on the stack and count it.")
                 : say("Start at %1: mark it, put it in the queue and count it.")},
        {Take, "pop", Level::Cell, Paints{Role::Done}, sayTaken(takes), askWhichIsNext(takes)},
        {Seen, "seen", say("%1 is marked already, so it is not counted twice.")},
        {Outside, "outside", say("%1 is outside the edge, so the walker cannot go there.")},
        {Mine, "mine", Paints{Role::Bad}, isItAMine,
         [&](const Moment &now) { return field.whyMine(now.cell()); }},
        {Push, "push", Paints{Role::Frontier}, isItAMine,
         isStack ? say("%1 is safe, as its digits add up to %2: mark it, stack it and count it.",
                       ItsCell, sum)
                 : say("%1 is safe, as its digits add up to %2: mark it, queue it and count it.",
                       ItsCell, sum)},
        {Done, "done", Milestone,
         sayCount("No cell is left waiting, so the fill is done: %n cells can be reached.",
                  "No cell is left waiting, so the fill is done: %n cell can be reached.", area)},
    };
}

void show(const Field &field, Takes takes, const Moment &now, Frame &frame)
{
    // Each marked cell joins the frontier once, so that has the area.
    frame.tally = {phrase("reached"), grouped(now.addedTo(Frontier))};
    frame.variables = {{"here", {}}, {"next", {}}, {"area", frame.tally.value, true}};
    frame.structures = {waitingCells(now, takes)};
    if (now.is(Take, Seen, Outside, Mine, Push)) {
        const Cell here = now.latestCell(Take);
        frame.picture.spots.push_back({here, Role::Current});
        frame.variables[0].value = now.axes().nameOf(here);
        frame.variables[1].value = now.is(Take) ? QString() : now.axes().nameOf(now.cell());
    }
    if (now.is(StartIsMine, Mine, Push)) {
        frame.picture.callout = field.sumBeside(now.cell());
    }
}

template <Takes Which>
Result<Script> script(const Field &field)
{
    constexpr bool IsStack = Which == Takes::Newest;
    const QString code =
        IsStack ? QString(Code).arg("stack", "push", "pop", namesOf(field.order()))
                : QString(Code).arg("queue", "add", "takeFront", namesOf(field.order()));
    const QString how = phrase("%1 Each time you take a cell, try its neighbours in the order %2. "
                               "Mark each new safe one at once, and put it in.",
                               IsStack ? phrase("Use a stack (last in, first out).")
                                       : phrase("Use a queue (first in, first out)."),
                               namesOf(field.order()));
    return fillScript(field,
                      {.solve = std::bind_front(fill<Waiting<Cell, IsStack>>, std::cref(field)),
                       .code = code,
                       .steps = stepsFor(field, Which),
                       .show = std::bind_front(show, std::cref(field), Which),
                       .reaching = "push",
                       .byHand = {how}});
}

} // namespace

Method stackFill()
{
    return {"stack", phrase("Stack (depth first)"), script<Takes::Newest>};
}

Method queueFill()
{
    return {"queue", phrase("Queue (breadth first)"), script<Takes::Oldest>};
}

} // namespace gridstep::minefield
