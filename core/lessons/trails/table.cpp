#include "core/lessons/trails/numbers.h"

// Dynamic programming: in reading order, the two numbers that a cell needs are always there.
namespace gridstep::trails {
namespace {

enum Event : std::uint8_t { Blocked, Start, Fill, TraceBack, Done };

template <class Rule>
Outcome fillTable(const Hill &hill, Recorder &record)
{
    Table table(hill, record);
    // One row is enough: until it is written, a place holds the number of the cell above. The first
    // place stands for what is left of the grid.
    std::vector<typename Rule::Number> row(hill.box().width() + 1, Rule::None);

    for (const Cell cell : hill.box()) {
        auto &here = row[cell.x + 1];
        if (!hill.isOpen(cell)) {
            here = Rule::None;
            record.step(Blocked, cell);
            continue;
        }
        const Count cost = hill.costOf(cell);
        here = cell == hill.start ? Rule::ofStart(cost) : Rule::from(here, row[cell.x], cost);
        table.set(cell, Rule::entryOf(here));
        record.step(cell == hill.start ? Start : Fill, cell);
    }
    return std::move(table).finish(Rule::answer(row.back()), TraceBack, Done).with("calls", 0);
}

constexpr const char *Code = R"(
for each cell, in reading order:
  if rock: NAME = NONE; continue      @rock
  if start: NAME = FIRST; continue    @start
  up = NAME above, or NONE            <fill
  left = NAME on the left, or NONE    <fill
  NAME = JOIN                         @fill
TRACE
return NAME at the bottom right       @done
)";

void show(const Hill &hill, const Moment &now, Frame &frame)
{
    showNumbers(hill, now, now.countOf(maskOf(TraceBack)), frame);
    frame.tally = {phrase("cells filled"), grouped(now.countOf(maskOf(Start, Fill)))};
    frame.tallyIsAnswer = false;
    frame.variables = {{"up", {}}, {"left", {}}, {hill.countsRoutes ? "ways" : "best", {}}};
    if (now.is(Start, Fill)) {
        frame.picture.spots.push_back({now.cell(), Role::Current});
        frame.variables[2].value = now[Entries](now.cell()).text(hill);
    }
    for (int index = 0; const Cell way : {Up, Left}) {
        if (now.is(Fill)) {
            frame.variables[index++].value =
                (hill.isOpen(now.cell() + way) ? now[Entries](now.cell() + way) : Entry{})
                    .text(hill);
        }
    }
    if (now.is(Fill)) {
        drawSources(hill, now, now.cell(), frame.picture);
    }

    // The numbers that are still needed, from the cell above the next one on.
    Structure &kept = frame.structures.emplace_back(
        Structure{phrase("The last row's worth"), phrase("all that the rest needs")});
    const Count last = now.countOf(maskOf(Blocked, Start, Fill)) - 1;
    const Count first = std::max<Count>(0, last + 1 - hill.box().width());
    for (Count index = first; index <= last && index < first + Structure::MostChips; ++index) {
        const Cell cell = hill.box().cellAt(index);
        kept.chips.push_back(
            {now[Entries](cell).text(hill),
             index == last && !now.is(TraceBack, Done) ? Role::Current : Role::Done});
    }
    kept.more = last + 1 - first - std::ssize(kept.chips);
}

Script script(const Hill &hill)
{
    const auto sum = [&hill](const Moment &now) { return sumFor(hill, now, now.cell()); };
    const auto cost = [&hill](const Moment &now) { return hill.costOf(now.cell()); };
    const StepKinds steps{
        {Blocked, "rock", Level::Cell, say("%1 is a rock, so no route ends there.")},
        {Start, "start", Level::Phase,
         hill.countsRoutes
             ? say("There is one route to the start, %1: to stand on it.")
             : say("A route to the start, %1, costs only its own %2.", ItsCell, cost)},
        {Fill, "fill", Level::Cell, askForNumber(hill),
         hill.countsRoutes
             ? say("Every route to %1 comes from above or from the left: %2.", ItsCell, sum)
             : say("Reach %1 by the cheaper of above and left: %2.", ItsCell, sum)},
    };
    return {.solve = std::bind_front(
                hill.countsRoutes ? fillTable<RouteCount> : fillTable<LeastCost>, std::cref(hill)),
            .code = codeFor(hill, Code),
            .steps = steps + closingSteps(hill, TraceBack, Done),
            .show = std::bind_front(show, std::cref(hill)),
            .legend = legendFor(hill),
            .layers = 1,
            .byHand = {phrase("Go in reading order, and work out each cell's number from the one "
                              "above it and the one on its left.")}};
}

} // namespace

Method table()
{
    return {"table", phrase("Table"), script};
}

} // namespace gridstep::trails
