#include "core/lessons/galaxies/sky.h"

// Never looks at a pair: each line is crossed by (galaxies before) x (galaxies after) of them.

namespace gridstep::galaxies {
namespace {

constexpr Value<Count> Before{"before"};
constexpr Value<Count> After{"after"};
constexpr Value<Count> Width{"width"};

Outcome sumBySweeping(const Universe &universe, Recorder &record)
{
    Watched<Distance> total(record, Total, 0);
    const auto sweep = [&](const Lines &lines, List empty, StepTag begin, StepTag cross) {
        Watched<Count> before(record, Before, 0);
        record.step(begin);
        for (Coordinate line = 0; line < lines.size(); ++line) {
            record.touch(universe.box().area() / lines.size()); // To count its galaxies.
            before += lines.galaxies[line];
            const Watched<Count> after(record, After, universe.size() - before);
            const bool isEmpty = lines.galaxies[line] == 0;
            const Watched<Count> width(record, Width, isEmpty ? universe.factor : 1);
            total += Distance(Count(width)) * (before * after);
            if (isEmpty) {
                record.add(empty, line);
            }
            record.step(cross, line);
        }
    };
    // A Manhattan distance is rows apart plus columns apart, so each axis can be summed alone.
    sweep(universe.rows, EmptyRows, "sweep-rows", "cross-row");
    sweep(universe.columns, EmptyColumns, "sweep-columns", "cross-column");
    record.step("done");
    return universe.outcomeOf(total, universe.factor - 1, record);
}

Variables variables(const Universe &universe, const Moment &now)
{
    const bool crosses = now.is("cross-row", "cross-column");
    const auto ofLine = [crosses](Count value) { return crosses ? grouped(value) : QString(); };
    const Lines &lines = now.is("cross-row") ? universe.rows : universe.columns;
    return {{"before", grouped(now[Before])},
            {"after", ofLine(now[After])},
            {"width", ofLine(now[Width])},
            {"count", ofLine(crosses ? lines.galaxies[now.item()] : 0)},
            {"total", wordFor(now[Total]), true},
            {"galaxies", grouped(universe.size())},
            {"factor", grouped(universe.factor)}};
}

void show(const Universe &universe, const Moment &now, Frame &frame)
{
    constexpr Count MostRays = 60;
    const Sky sky(universe, 0, {}); // Nothing moves: a wide line is only counted more often.
    sky.show(now, frame);
    const Count before = now[Before];
    const Count after = now[After];
    if (!now.is("cross-row", "cross-column")) {
        return;
    }
    const Box line = now.is("cross-row") ? sky.rowBand(now.item()) : sky.columnBand(now.item());
    const Box swept{{0, 0}, line.high};
    frame.picture.bands.insert(
        frame.picture.bands.end(),
        {{swept, Role::Done},
         {line, Role::Current, now[Width] > 1 ? "× " + grouped(now[Width]) : QString()}});
    const bool areFew = before * after > 0 && before * after <= MostRays;
    const std::vector<Cell> galaxies = areFew ? universe.galaxies() : std::vector<Cell>();
    for (const Cell from : galaxies) {
        for (const Cell to : galaxies) {
            if (swept.contains(from) && !swept.contains(to)) {
                frame.picture.rays.push_back(
                    {.cells = {from, to}, .role = Role::Ghost, .grows = true});
            }
        }
    }
}

Script script(const Universe &universe)
{
    const auto added = [](const Moment &now) {
        return Distance(now[Width]) * now[Before] * now[After];
    };
    const auto howManyCross = [&](const Lines &lines, const char *prompt) -> Ask {
        const auto pose = [&, prompt](const Moment &, const Step &next) {
            const Count before = lines.galaxiesBefore[next.subject + 1];
            const Count after = universe.size() - before;
            return howMany(
                       filled(prompt, next.subject), QString::number(before * after),
                       phrase("Each of the %1 on one side pairs with each of the %2 on the other.",
                              before, after))
                .tellingIf(lines.galaxies[next.subject] > 0 && after > 0);
        };
        return {{"cross", "How many pairs cross?", 4}, pose};
    };
    const auto rowAt = [added](const Moment &now) -> QStringList {
        if (!now.is("cross-row", "cross-column")) {
            return {};
        }
        return {now.is("cross-row") ? phrase("row %1", now.item())
                                    : phrase("column %1", now.item()),
                grouped(now[Width]), grouped(now[Before]), grouped(now[After]),
                wordFor(Distance(added(now)))};
    };
    const StepKinds steps{
        {"sweep-rows", Level::Phase, Subject::Item,
         say("A distance is rows apart plus columns apart. First count how many pairs cross each "
             "row.")},
        {"cross-row", Level::Cell, Subject::Item,
         say("Row %1 counts as %2 wide, with %3 so far and %4 beyond: it adds %2 × %3 × %4 = %5.",
             ItsItem, Width, Before, After, added),
         howManyCross(
             universe.rows,
             "How many pairs have one galaxy in row %1 or above it, and the other below?")},
        {"sweep-columns", Level::Phase, Subject::Item,
         say("Now count how many pairs cross each column.")},
        {"cross-column", Level::Cell, Subject::Item,
         say("Column %1 counts as %2 wide, with %3 so far and %4 beyond: it adds %2 × %3 × %4 = "
             "%5.",
             ItsItem, Width, Before, After, added),
         howManyCross(universe.columns, "How many pairs have one galaxy in column %1 or left "
                                        "of it, and the other to its right?")},
        {"done", Milestone,
         sayCount("The sum over %n pairs is %1, and no pair was ever looked at.",
                  "The sum over %n pair is %1, and no pair was ever looked at.", universe.pairs(),
                  Total)},
    };
    return {.solve = std::bind_front(sumBySweeping, std::cref(universe)),
            .steps = steps,
            .variables = std::bind_front(variables, std::cref(universe)),
            .show = std::bind_front(show, std::cref(universe)),
            .legend = {{Role::Done, phrase("swept")}},
            .byHand = {phrase("Look at no pair. For each row and then each column, multiply its "
                              "width by the galaxies in it or before it, and by those after it."),
                       {phrase("Line"), phrase("Width"), phrase("Before"), phrase("After"),
                        phrase("Adds")},
                       rowAt}};
}

} // namespace

Method sweep()
{
    return {"sweep", phrase("Sweep each axis"), script};
}

} // namespace gridstep::galaxies
