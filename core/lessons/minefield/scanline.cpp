#include "core/kit/frontier.h"
#include "core/lessons/minefield/field.h"

// Fills a whole run of a row at once, and leaves one seed for each run beside it.

namespace gridstep::minefield {
namespace {

constexpr Value<Count> Area{"area"};
constexpr Cell Right{1, 0};

/// The steps to the rows above and below, in the order of the neighbours.
std::vector<Cell> sidesOf(const Field &field)
{
    std::vector<Cell> sides;
    std::ranges::copy_if(field.ways(), std::back_inserter(sides),
                         [](Cell way) { return way.x == 0; });
    return sides;
}

Outcome fillByRuns(const Field &field, Recorder &record)
{
    const Mines mines(field, *field.enclosure);
    const std::vector<Cell> sides = sidesOf(field);
    MarkedCells marked(record, Role::Done, Area);
    Stack<Cell> seeds(record);
    const auto isOpen = [&](Cell cell) {
        return !marked.contains(cell) && !mines.isOutside(cell) && !mines.isMine(cell);
    };

    if (mines.isMine(field.start)) {
        record.step("mine.start", field.start);
        record.step("done.nothing");
        return field.outcomeOf(marked.release(), record);
    }
    seeds.push(field.start);
    record.step("push.start", field.start);

    while (!seeds.empty()) {
        Cell here = seeds.pop();
        if (marked.contains(here)) {
            record.step("pop.filled", here);
            record.step("seen", here);
            continue;
        }
        record.paint(here, Role::None);
        record.step("pop", here);

        while (isOpen(here - Right)) {
            here = here - Right;
            record.step("slide", here);
        }
        std::array<bool, 2> isInRun{};
        for (const Cell first = here; isOpen(here); here = here + Right) {
            marked.insert(here);
            record.step(here == first ? StepTag("fill.first") : "fill", here);

            // One seed is enough for a whole run of the row above or below.
            for (const int side : {0, 1}) {
                const Cell next = here + sides[side];
                if (isOpen(next) && !isInRun[side]) {
                    seeds.push(next);
                    record.step("push", next);
                } else {
                    record.step("peek", next);
                }
                isInRun[side] = isOpen(next);
            }
        }
        record.step(mines.isOutside(here) ? StepTag("outside") : "mine", here);
    }
    record.step("done");
    return field.outcomeOf(marked.release(), record).withPeak(seeds.peak());
}

Cell hereAt(const Moment &now)
{
    return now.is("peek", "push") ? now.latestCell("fill.*") : now.cell();
}

Variables variables(const Moment &now)
{
    const bool isOfSeed = now.is("pop.*", "seen", "slide");
    const bool isInRun = now.is("fill.*", "peek", "push", "mine", "outside");
    return {{"here", isOfSeed || isInRun ? now.pair(hereAt(now)) : QString()},
            {"first", isInRun ? now.latestPair("fill.first") : QString()}};
}

void show(const Moment &now, Frame &frame)
{
    frame.tally = {phrase("reached"), grouped(now[Area])};
    frame.structures = {waitingCells(now, Takes::Newest)};
    if (now.is("pop.*", "seen", "slide", "fill.*", "peek", "push")) {
        frame.picture.spots.push_back({hereAt(now), Role::Current});
    }
}

std::optional<Question> askForSeed(const Field &field, const Moment &now, const Step &next)
{
    const Cell cell = now.cellOf(next);
    if (now.marks().at(cell) != Role::None || (field.edge && !field.edge->contains(cell))) {
        return std::nullopt;
    }
    const QString ifSafe =
        now.tagOf(next).is("push")
            ? phrase("It is safe, and is the first of its run that this row has met.")
            : phrase("It is safe, but so is the cell on its left: their run has a seed already.");
    return yesOrNo(phrase("%1 has just been marked. Does %2 get a seed? The limit is %3.",
                          now.name(now.latestCell("fill.first", "fill")), now.name(cell),
                          field.limit),
                   now.tagOf(next).is("push"), field.isMine(cell) ? field.whyMine(cell) : ifSafe,
                   {{cell, Role::Guess}})
        .tellingIf(!field.isMine(cell));
}

Result<Script> script(const Field &field)
{
    const Say taken = say("Take the seed %1 from the top of the stack.");
    const Say marked = say("Mark %1, a cell of this run: the area is now %2.", ItsCell, Area);
    const bool isAboveFirst = (sidesOf(field).front().y > 0) == field.board().axes.yUp;
    const Ask seed{{"seed", "Does it get a seed?", 4},
                   std::bind_front(askForSeed, std::cref(field))};
    const StepKinds steps{
        {"push.start", Level::Phase, Paints{Role::Frontier},
         say("The first seed is the start, %1.")},
        {"pop", Level::Phase, taken, askWhichIsNext(Takes::Newest)},
        {"pop.filled", Level::Phase, taken, askWhichIsNext(Takes::Newest)},
        {"seen", say("The run of %1 was filled from another seed, so drop this one.")},
        {"slide", say("%1 is open too, so move left towards the start of the run.")},
        {"fill.first", Level::Cell, marked},
        {"fill", Level::Cell, marked},
        {"peek", seed, say("No new open run begins at %1, so it needs no seed.")},
        {"push", Paints{Role::Frontier}, seed,
         say("An open run begins at %1, so it gets one seed.")},
        {"outside", say("The run ends: %1 is outside the edge.")},
        {"mine", Paints{Role::Mine}, say("The run ends: %1 is a mine.")},
        {"done", Milestone,
         sayCount("No seed is left, so the fill is done: %n cells can be reached.",
                  "No seed is left, so the fill is done: %n cell can be reached.", Area)},
    };
    const QString sides = isAboveFirst ? "above, below" : "below, above";
    const QString how = phrase("Keep a stack of seeds. Take the top one, and mark its whole run of "
                               "safe cells from left to right. At each cell look %1, and put in a "
                               "seed wherever a run of unmarked safe cells begins.",
                               sides);
    return fillScript(field, {.solve = std::bind_front(fillByRuns, std::cref(field)),

                              .steps = steps,
                              .variables = variables,
                              .show = show,
                              .reaching = "fill.*",
                              .byHand = {how}});
}

} // namespace

Method scanline()
{
    return {"scanline", phrase("Scanline (by runs)"), script};
}

} // namespace gridstep::minefield
