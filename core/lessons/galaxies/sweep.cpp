#include "core/lessons/galaxies/sky.h"

// Never looks at a pair: each line is crossed by (galaxies before) x (galaxies after) of them.

namespace gridstep::galaxies {
namespace {

enum Event : std::uint8_t { SweepRows, CrossRow, SweepColumns, CrossColumn, Done };
constexpr Value<Count> Before{2};
constexpr Value<Count> After{3};
constexpr Value<Count> Width{4};

Outcome sumBySweeping(const Universe &universe, Recorder &record)
{
    Watched<Distance> total(record, Total, 0);
    const auto sweep = [&](const Lines &lines, List empty, Event begin, Event cross) {
        Watched<Count> before(record, Before, 0);
        record.touch(universe.size());
        record.step(begin);
        for (Coordinate line = 0; line < lines.size(); ++line) {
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
    sweep(universe.rows, EmptyRows, SweepRows, CrossRow);
    sweep(universe.columns, EmptyColumns, SweepColumns, CrossColumn);
    record.step(Done);
    return universe.outcomeOf(total, universe.factor - 1, record);
}

constexpr const char *Code = R"(
for lines in rows, columns:
  before = 0                        @sweep-rows @sweep-columns
  for each line:
    before += its galaxies          <cross-row <cross-column
    after = galaxies - before       <cross-row <cross-column
    width = factor if empty, else 1 <cross-row <cross-column
    total += width * before * after @cross-row @cross-column
return total                        @done
)";

void show(const Universe &universe, const Moment &now, Frame &frame)
{
    constexpr Count MostRays = 60;
    const Sky sky(universe, universe.factor - 1, {});
    sky.show(now, frame);
    const Count before = now[Before];
    const Count after = now[After];
    frame.variables = {{"before", grouped(before)}, {"after", {}}, {"width", {}}};
    if (!now.is(CrossRow, CrossColumn)) {
        return;
    }
    frame.variables[1].value = grouped(after);
    frame.variables[2].value = grouped(now[Width]);
    const Box line = now.is(CrossRow) ? sky.rowBand(now.item()) : sky.columnBand(now.item());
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
    const auto howManyCross = [&](const Lines &lines, Words prompt) -> Ask {
        const auto pose = [&, prompt](const Moment &, const Step &next) {
            const Count before = lines.galaxiesBefore[next.subject + 1];
            const Count after = universe.size() - before;
            return howMany(
                       filled(prompt, next.subject), QString::number(before * after),
                       phrase("Each of the %1 on one side pairs with each of the %2 on the other.",
                              before, after))
                .tellingIf(lines.galaxies[next.subject] > 0 && after > 0);
        };
        return {{"cross", words("How many pairs cross?"), 4}, pose};
    };
    const auto rowAt = [added](const Moment &now) -> QStringList {
        if (!now.is(CrossRow, CrossColumn)) {
            return {};
        }
        return {now.is(CrossRow) ? phrase("row %1", now.item()) : phrase("column %1", now.item()),
                grouped(now[Width]), grouped(now[Before]), grouped(now[After]),
                wordFor(Distance(added(now)))};
    };
    const StepKinds steps{
        {SweepRows, "sweep-rows", Level::Phase, Subject::Item,
         say("A distance is rows apart plus columns apart. First count how many pairs cross each "
             "row.")},
        {CrossRow, "cross-row", Level::Cell, Subject::Item,
         say("Row %1 counts as %2 wide, with %3 so far and %4 beyond: it adds %2 × %3 × %4 = %5.",
             ItsItem, Width, Before, After, added),
         howManyCross(
             universe.rows,
             words("How many pairs have one galaxy in row %1 or above it, and the other below?"))},
        {SweepColumns, "sweep-columns", Level::Phase, Subject::Item,
         say("Now count how many pairs cross each column.")},
        {CrossColumn, "cross-column", Level::Cell, Subject::Item,
         say("Column %1 counts as %2 wide, with %3 so far and %4 beyond: it adds %2 × %3 × %4 = "
             "%5.",
             ItsItem, Width, Before, After, added),
         howManyCross(universe.columns, words("How many pairs have one galaxy in column %1 or left "
                                              "of it, and the other to its right?"))},
        {Done, "done", Milestone,
         sayCount("The sum over %n pairs is %1, and no pair was ever looked at.",
                  "The sum over %n pair is %1, and no pair was ever looked at.", universe.pairs(),
                  Total)},
    };
    return {.solve = std::bind_front(sumBySweeping, std::cref(universe)),
            .code = Code,
            .steps = steps,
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
