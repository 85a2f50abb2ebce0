#include "core/kit/calls.h"
#include "core/lessons/minefield/field.h"
#include "core/text/direction_names.h"

// The fill with no stack of its own: the calls that wait are the stack.
namespace gridstep::minefield {
namespace {

struct Walker
{
    const Field &field;
    Recorder &record;
    Mines mines{field, *field.enclosure};
    std::array<Cell, 4> ways = field.ways();
    CellSet marked{mines.box()};
    CallStack calls{record, mostCalls(field.options())};

    void fill(Cell here)
    {
        marked.insert(here);
        record.step("mark", here);

        for (const Cell way : ways) {
            const Cell next = here + way;
            if (marked.contains(next)) {
                record.step("seen", next);
            } else if (mines.isOutside(next)) {
                record.step("outside", next);
            } else if (mines.isMine(next)) {
                record.step("mine", next);
            } else {
                calls.make("call", next, [&] { fill(next); });
            }
        }
        record.step("return", here);
    }
};

Outcome walk(const Field &field, Recorder &record)
{
    Walker walker{field, record};
    const auto fillFromStart = [&] {
        walker.calls.make("call.start", field.start, [&] { walker.fill(field.start); });
    };
    Outcome outcome{.answer = StackOverflow};
    if (field.isMine(field.start)) {
        record.step("mine.start", field.start);
        record.step("done.nothing");
        outcome = field.outcomeOf(std::move(walker.marked), record);
    } else if (walker.calls.run(fillFromStart)) {
        record.step("done");
        outcome = field.outcomeOf(std::move(walker.marked), record);
    }
    return std::move(outcome).withDepth(walker.calls.peak());
}

constexpr auto Area = [](const Moment &now) { return now.countOf("mark"); };

void show(const Moment &now, Frame &frame)
{
    showCalls(now, frame, "fill");
    frame.tally = {phrase("reached"), grouped(Area(now))};
}

Result<Script> script(const Field &field)
{
    const auto sum = [](const Moment &now) { return digitSum(now.cell()); };
    const auto peak = [](const Moment &now) { return now.peakFrontier(); };
    const StepKinds steps{
        {"call.start", Level::Phase, say("Call fill on the start, %1.")},
        {"call", field.askIsItAMine(),
         say("%1 is safe, as its digits add up to %2: call fill on it, and wait until that "
             "returns.",
             ItsCell, sum)},
        {"mark", Level::Cell, Paints{Role::Frontier},
         say("Mark %1 and count it. %2", ItsCell, callsBeneath)},
        {"seen", say("%1 is marked already, so it is not called twice.")},
        {"outside", say("%1 is outside the edge, so the walker cannot go there.")},
        {"mine", Paints{Role::Mine}, field.askIsItAMine(),
         [&](const Moment &now) { return field.whyMine(now.cell()); }},
        {"return", Level::Cell, Paints{Role::Done}, askWhoCarriesOn("fill"),
         say("All four neighbours of %1 have been tried, so its call returns.")},
        overflowStep("fill"),
        {"done", Milestone,
         sayCount(
             "The first call has returned: %n cells can be reached. The greatest depth was %1.",
             "The first call has returned: %n cell can be reached. The greatest depth was %1.",
             Area, peak)},
    };
    return fillScript(
        field,
        {.solve = std::bind_front(walk, std::cref(field)),

         .steps = steps,
         .variables = [](const Moment &now) { return Variables{{"here", runningPair(now)}}; },
         .show = show,
         .legend = {{Role::Frontier, phrase("waits for a call")}, {Role::Done, phrase("returned")}},
         .reaching = "mark",
         .byHand = {
             phrase("Mark a cell, and try its neighbours in the order %1. Go on from each new "
                    "safe one at once, and try the rest only when you come back.",
                    namesOf(field.order()))}});
}

} // namespace

Method recursive()
{
    return {"recursive", phrase("Recursion"), script};
}

} // namespace gridstep::minefield
