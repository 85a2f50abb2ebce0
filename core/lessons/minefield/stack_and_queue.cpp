#include "core/kit/frontier.h"
#include "core/lessons/minefield/field.h"
#include "core/text/direction_names.h"

// Depth first and breadth first are one algorithm. Only the frontier differs.

namespace gridstep::minefield {
namespace {

/// Finds the cells that can be reached from the start without touching a mine.
template <class StackOrQueue>
Outcome fill(const Field &field, Recorder &record)
{
    const Mines mines(field, *field.enclosure);
    const std::array<Cell, 4> ways = field.ways();
    CellSet marked(mines.box());
    StackOrQueue frontier(record);

    if (mines.isMine(field.start)) {
        record.step("mine.start", field.start);
        record.step("done.nothing");
        return field.outcomeOf(std::move(marked), record);
    }
    marked.insert(field.start);
    frontier.push(field.start);
    record.step("push.start", field.start);

    while (!frontier.empty()) {
        const Cell here = frontier.pop();
        record.step("pop", here);

        for (const Cell way : ways) {
            const Cell next = here + way;
            if (marked.contains(next)) {
                record.step("seen", next);
            } else if (mines.isOutside(next)) {
                record.step("outside", next);
            } else if (mines.isMine(next)) {
                record.step("mine", next);
            } else {
                // Marking now, not when it is taken, keeps a cell from waiting twice.
                marked.insert(next);
                frontier.push(next);
                record.step("push", next);
            }
        }
    }
    record.step("done");
    return field.outcomeOf(std::move(marked), record).withPeak(frontier.peak());
}

StepKinds stepsFor(const Field &field, Takes takes)
{
    const bool isStack = takes == Takes::Newest;
    const Ask isItAMine = field.askIsItAMine();
    const auto sum = [](const Moment &now) { return digitSum(now.cell()); };
    const auto area = [](const Moment &now) { return now.addedTo(Frontier); };
    return {
        {"push.start", Level::Phase, Paints{Role::Frontier},
         isStack ? say("Start at %1: mark it, put it on the stack and count it.")
                 : say("Start at %1: mark it, put it in the queue and count it.")},
        {"pop", Level::Cell, Paints{Role::Done}, sayTaken(takes), askWhichIsNext(takes)},
        {"seen", say("%1 is marked already, so it is not counted twice.")},
        {"outside", say("%1 is outside the edge, so the walker cannot go there.")},
        {"mine", Paints{Role::Mine}, isItAMine,
         [&](const Moment &now) { return field.whyMine(now.cell()); }},
        {"push", Paints{Role::Frontier}, isItAMine,
         isStack ? say("%1 is safe, as its digits add up to %2: mark it and put it on the stack.",
                       ItsCell, sum)
                 : say("%1 is safe, as its digits add up to %2: mark it and put it in the queue.",
                       ItsCell, sum)},
        {"done", Milestone,
         sayCount("No cell is left waiting, so the fill is done: %n cells can be reached.",
                  "No cell is left waiting, so the fill is done: %n cell can be reached.", area)},
    };
}

void show(Takes takes, const Moment &now, Frame &frame)
{
    // Each marked cell joins the frontier once, so that has the area.
    frame.tally = {phrase("reached"), grouped(now.addedTo(Frontier))};
    frame.structures = {waitingCells(now, takes)};
    if (now.is("pop", "seen", "outside", "mine", "push")) {
        frame.picture.spots.push_back({now.latestCell("pop"), Role::Current});
    }
}

template <Takes Which>
Result<Script> script(const Field &field)
{
    constexpr bool IsStack = Which == Takes::Newest;
    const QString how = phrase("%1 Each time you take a cell, try its neighbours in the order %2. "
                               "Mark each new safe one at once, and put it in.",
                               IsStack ? phrase("Use a stack (last in, first out).")
                                       : phrase("Use a queue (first in, first out)."),
                               namesOf(field.order()));
    return fillScript(
        field,
        {.solve = std::bind_front(fill<Waiting<Cell, IsStack>>, std::cref(field)),
         .steps = stepsFor(field, Which),
         .variables = [](const Moment &now) { return Variables{{"here", now.latestPair("pop")}}; },
         .show = std::bind_front(show, Which),
         .reaching = "push.*",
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
