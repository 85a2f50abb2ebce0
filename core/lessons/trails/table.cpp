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
    const Count filled = now.countOf(maskOf(Start, Fill));
    frame.tally = {plural("cells filled", "cell filled", filled), grouped(filled)};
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

    // The one row that the solver keeps, or the part of it round this step.
    constexpr Count MostShown = 8;
    const Count width = hill.box().width();
    const Cell last = hill.box().cellAt(now.countOf(maskOf(Blocked, Start, Fill)) - 1);
    const Count first =
        std::clamp<Count>(last.x - MostShown / 2, 0, std::max<Count>(0, width - MostShown));
    Structure &kept = frame.structures.emplace_back(
        Structure{phrase("Newest in each column"),
                  width > MostShown ? phrase("from col %1", first) : QString()});
    for (Coordinate x = first;
         x < std::min(width, first + MostShown) && (x <= last.x || last.y > 0); ++x) {
        const Cell cell{x, x <= last.x ? last.y : last.y - 1};
        kept.chips.push_back(
            {now[Entries](cell).brief(hill),
             cell == last && !now.is(TraceBack, Done) ? Role::Current : Role::Done});
    }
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
