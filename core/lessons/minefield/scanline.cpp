#include "core/kit/frontier.h"
#include "core/lessons/minefield/field.h"

// Fills a whole run of a row at once, and leaves one seed for each run beside it.

namespace gridstep::minefield {
namespace {

enum SeedEvent : std::uint8_t { Start = FirstOwnEvent, Take, TakeFilled, Seen, Push, Done };
enum RunEvent : std::uint8_t { Slide = Done + 1, FillFirst, Fill, Peek, Outside, Mine };
constexpr Value<Count> Area{0};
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
        record.step(StartIsMine, field.start);
        record.step(Nothing);
        return field.outcomeOf(marked.release(), record);
    }
    seeds.push(field.start);
    record.step(Start, field.start);

    while (!seeds.empty()) {
        Cell here = seeds.pop();
        if (marked.contains(here)) {
            record.step(TakeFilled, here);
            record.step(Seen, here);
            continue;
        }
        record.paint(here, Role::None);
        record.step(Take, here);

        while (isOpen(here - Right)) {
            here = here - Right;
            record.step(Slide, here);
        }
        std::array<bool, 2> isInRun{};
        for (const Cell first = here; isOpen(here); here = here + Right) {
            marked.insert(here);
            record.step(here == first ? FillFirst : Fill, here);

            // One seed is enough for a whole run of the row above or below.
            for (const int side : {0, 1}) {
                const Cell next = here + sides[side];
                if (isOpen(next) && !isInRun[side]) {
                    seeds.push(next);
                    record.step(Push, next);
                } else {
                    record.step(Peek, next);
                }
                isInRun[side] = isOpen(next);
            }
        }
        record.step(mines.isOutside(here) ? Outside : Mine, here);
    }
    record.step(Done);
    return field.outcomeOf(marked.release(), record).withPeak(seeds.peak());
}

constexpr const char *Code = R"(
if start is a mine: return 0          @mine.start @done.nothing
seeds.push(start); area = 0           @push.start
while seeds is not empty:
  here = seeds.pop()                  @pop.*
  if marked(here): continue           @seen >pop:no
  while the cell on its left is open: <fill.first:no
    move here left                    @slide
  while here is open:                 @mine:no @outside:no
    mark here; area = area + 1        @fill.*
    for next in %1:
      if an open run begins at next:  @peek:no
        seeds.push(next)              @push
    move here right                   <fill <mine <outside
return area                           @done
)";

void show(const Field &field, const Moment &now, Frame &frame)
{
    frame.tally = {phrase("reached"), grouped(now[Area])};
    frame.variables = {{"here", {}}, {"next", {}}, {"area", frame.tally.value, true}};
    frame.structures = {waitingCells(now, Takes::Newest)};
    if (!now.is(StartIsMine, Nothing, Start, Done)) {
        const Cell here = now.is(Peek, Push) ? now.latestCell(FillFirst, Fill) : now.cell();
        frame.variables[0].value = now.axes().nameOf(here);
        frame.variables[1].value = now.is(Peek, Push) ? now.axes().nameOf(now.cell()) : QString();
        if (!now.is(Mine, Outside)) {
            frame.picture.spots.push_back({here, Role::Current});
        }
    }
    if (now.is(StartIsMine, Mine)) {
        frame.picture.callout = field.sumBeside(now.cell());
    }
}

std::optional<Question> askForSeed(const Field &field, const Moment &now, const Step &next)
{
    const Cell cell = now.cellOf(next);
    if (now.marks().at(cell) != Role::None || (field.edge && !field.edge->contains(cell))) {
        return std::nullopt;
    }
    const QString ifSafe =
        next.event == Push
            ? phrase("It is safe, and is the first of its run that this row has met.")
            : phrase("It is safe, but so is the cell on its left: their run has a seed already.");
    return yesOrNo(phrase("%1 has just been marked. Does %2 get a seed? The limit is %3.",
                          now.name(now.latestCell(FillFirst, Fill)), now.name(cell), field.limit),
                   next.event == Push, field.isMine(cell) ? field.whyMine(cell) : ifSafe,
                   {{cell, Role::Guess}})
        .tellingIf(!field.isMine(cell));
}

Result<Script> script(const Field &field)
{
    const Say taken = say("Take the seed %1 from the top of the stack.");
    const Say marked = say("Mark %1, a cell of this run: the area is now %2.", ItsCell, Area);
    const bool isAboveFirst = (sidesOf(field).front().y > 0) == field.board().axes.yUp;
    const Ask seed{{"seed", words("Does it get a seed?"), 4},
                   std::bind_front(askForSeed, std::cref(field))};
    const StepKinds steps{
        {Start, "push.start", Level::Phase, Paints{Role::Frontier},
         say("The first seed is the start, %1.")},
        {Take, "pop", Level::Phase, taken, askWhichIsNext(Takes::Newest)},
        {TakeFilled, "pop.filled", Level::Phase, taken, askWhichIsNext(Takes::Newest)},
        {Seen, "seen", say("The run of %1 was filled from another seed, so drop this one.")},
        {Slide, "slide", say("%1 is open too, so move left towards the start of the run.")},
        {FillFirst, "fill.first", Level::Cell, marked},
        {Fill, "fill", Level::Cell, marked},
        {Peek, "peek", seed, say("No new open run begins at %1, so it needs no seed.")},
        {Push, "push", Paints{Role::Frontier}, seed,
         say("An open run begins at %1, so it gets one seed.")},
        {Outside, "outside", say("The run ends: %1 is outside the edge.")},
        {Mine, "mine", Paints{Role::Bad}, say("The run ends: %1 is a mine.")},
        {Done, "done", Milestone,
         sayCount("No seed is left, so the fill is done: %n cells can be reached.",
                  "No seed is left, so the fill is done: %n cell can be reached.", Area)},
    };
    const QString sides = isAboveFirst ? "above, below" : "below, above";
    const QString how = phrase("Keep a stack of seeds. Take the top one, and mark its whole run of "
                               "safe cells from left to right. At each cell look %1, and put in a "
                               "seed wherever a run of unmarked safe cells begins.",
                               sides);
    return fillScript(field, {.solve = std::bind_front(fillByRuns, std::cref(field)),
                              .code = QString(Code).arg(sides),
                              .steps = steps,
                              .show = std::bind_front(show, std::cref(field)),
                              .reaching = "fill",
                              .byHand = {how}});
}

} // namespace

Method scanline()
{
    return {"scanline", phrase("Scanline (by runs)"), script};
}

} // namespace gridstep::minefield
