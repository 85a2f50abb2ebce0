#include "core/lessons/trails/numbers.h"

// Dynamic programming: in reading order, the two numbers that a cell needs are always there.
namespace gridstep::trails {
namespace {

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
            record.step("rock", cell);
            continue;
        }
        const Count cost = hill.costOf(cell);
        here = cell == hill.start ? Rule::ofStart(cost) : Rule::from(here, row[cell.x], cost);
        table.set(cell, Rule::entryOf(here));
        record.step(cell == hill.start ? StepTag("start") : "fill", cell);
    }
    return std::move(table).finish(Rule::answer(row.back()), true).with("calls", 0);
}

Variables variables(const Hill &hill, const Moment &now)
{
    const Variable goal{"goal", now.pair(hill.goal)};
    if (now.is("trace", "done")) {
        return {{"cell", now.pairAt("trace")}, goal};
    }
    const Cell cell = now.cell();
    const auto from = [&](Cell way) {
        return now.is("fill") ? numberAt(hill, now, cell + way) : QString();
    };
    Variables all{{"r", grouped(cell.y)},
                  {"c", grouped(cell.x)},
                  {"up", from(Up)},
                  {"left", from(Left)},
                  goal};
    if (!hill.countsRoutes) {
        all.insert(all.begin() + 2, {"cost", now.is("rock") ? "None" : grouped(hill.costOf(cell))});
    }
    return all;
}

void show(const Hill &hill, const Moment &now, Frame &frame)
{
    showNumbers(hill, now, now.countOf("trace"), frame);
    const Count filled = now.countOf("start", "fill");
    frame.tally = {plural("cells filled", "cell filled", filled), grouped(filled)};
    frame.tallyIsAnswer = false;
    if (now.is("start", "fill")) {
        frame.picture.spots.push_back({now.cell(), Role::Current});
    }
    if (now.is("fill")) {
        drawSources(hill, now, now.cell(), frame.picture);
    }

    // The one row that the solver keeps, or the part of it round this step.
    constexpr Count MostShown = 8;
    const Count width = hill.box().width();
    const Cell last = hill.box().cellAt(now.countOf("rock", "start", "fill") - 1);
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
             cell == last && !now.is("trace", "done") ? Role::Current : Role::Done});
    }
}

Script script(const Hill &hill)
{
    const auto sum = [&hill](const Moment &now) { return sumFor(hill, now, now.cell()); };
    const auto cost = [&hill](const Moment &now) { return hill.costOf(now.cell()); };
    const StepKinds steps{
        {"rock", Level::Cell, say("%1 is a rock, so no route ends there.")},
        {"start", Level::Phase,
         hill.countsRoutes
             ? say("There is one route to the start, %1: to stand on it.")
             : say("A route to the start, %1, costs only its own %2.", ItsCell, cost)},
        {"fill", Level::Cell, askForNumber(hill),
         hill.countsRoutes
             ? say("Every route to %1 comes from above or from the left: %2.", ItsCell, sum)
             : say("Reach %1 by the cheaper of above and left: %2.", ItsCell, sum)},
    };
    return {.solve = std::bind_front(
                hill.countsRoutes ? fillTable<RouteCount> : fillTable<LeastCost>, std::cref(hill)),
            .variant = hill.countsRoutes ? "_routes" : "",
            .steps = steps + closingSteps(hill, true),
            .variables = std::bind_front(variables, std::cref(hill)),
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
