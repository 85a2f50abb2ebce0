#include "core/lessons/galaxies/scan_and_walk.h"

namespace gridstep::galaxies {
namespace {

/// The first galaxy of a pair. The second is the step's item.
constexpr Value<Count> First{"first"};

QString pairSentence(const Universe &universe, Count growth, Count a, Count b)
{
    const Distance down = universe.expanded(universe.galaxy(b), growth).row
                          - universe.expanded(universe.galaxy(a), growth).row;
    const Distance distance = universe.distance(a, b, growth);
    return phrase("From galaxy %1 to galaxy %2 is %3 down and %4 across: a distance of %5.", a + 1,
                  b + 1, down, distance - down, distance);
}

QString sayHowItIsOff(const Moment &now)
{
    return digitsOf(now[Total]) == now.rightAnswer()
               ? phrase("It gives %1, which is right only because no pair crosses an empty line.",
                        now[Total])
               : phrase("It gives %1, not %2: each empty line was there already, so it came out "
                        "one too wide.",
                        now[Total], grouped(now.rightAnswer()));
}

/// Asked once, before the first line is looked at.
Ask whichAreEmpty(const Lines &lines, Question::Kind kind, const QString &prompt)
{
    Question question{kind, prompt, phrase("Only a line with no galaxy in it expands.")};
    for (const Coordinate line : lines.empty) {
        question.cells.push_back(kind == Question::Kind::Rows ? Cell{0, line} : Cell{line, 0});
    }
    return {{"lines", "Which lines are empty?"}, [question](const Moment &, const Step &next) {
                return next.subject == 0 ? std::optional(question) : std::nullopt;
            }};
}

} // namespace

EmptyLines findEmptyLines(const Universe &universe, Recorder &record)
{
    const auto scan = [&](const Lines &lines, List found, Count length, StepTag full,
                          StepTag empty) {
        std::vector<Coordinate> emptyLines;
        for (Coordinate line = 0; line < lines.size(); ++line) {
            if (lines.galaxies[line] == 0) {
                emptyLines.push_back(line);
                record.add(found, line);
            }
            record.touch(length);
            record.step(lines.galaxies[line] == 0 ? empty : full, line);
        }
        return emptyLines;
    };
    EmptyLines empty;
    record.step("scan-rows");
    empty.rows = scan(universe.rows, EmptyRows, universe.columns.size(), "row", "row.empty");
    record.step("scan-columns");
    empty.columns =
        scan(universe.columns, EmptyColumns, universe.rows.size(), "column", "column.empty");
    return empty;
}

Distance walkPairs(const std::vector<Position> &positions, Recorder &record)
{
    Watched<Distance> total(record, Total, 0);
    record.step("pairs");
    for (Count a = 0; a < std::ssize(positions); ++a) {
        record.set(First, a);
        for (Count b = a + 1; b < std::ssize(positions); ++b) {
            total += manhattan(positions[a], positions[b]);
            record.step("pair", b);
        }
    }
    record.step("done");
    return total;
}

StepKinds scanAndWalkSteps(const Universe &universe, Count growth)
{
    const Ask whichRows =
        whichAreEmpty(universe.rows, Question::Kind::Rows, phrase("Which rows will expand?"));
    const Ask whichColumns = whichAreEmpty(universe.columns, Question::Kind::Columns,
                                           phrase("Which columns will expand?"));
    const auto poseHowFar = [&universe, growth](const Moment &now, const Step &next) {
        // The next pair starts from a new galaxy when this one has been paired with the last.
        const Count a = now[First] + (now.is("pair") && now.item() + 1 == universe.size() ? 1 : 0);
        const Count b = next.subject;
        const Ray path = Sky(universe, growth, now[Opened]).path(a, b);
        Question question =
            howMany(phrase("How many steps down and across is it from galaxy %1 to galaxy %2?",
                           a + 1, b + 1),
                    digitsOf(universe.distance(a, b, growth)), pairSentence(universe, growth, a, b),
                    {{path.cells.back(), Role::Frontier}, {path.cells.front(), Role::Frontier}});
        question.prepare = [](Frame &frame) { frame.picture.rays.clear(); };
        question.proof = {path};
        return question;
    };
    const Ask howFar{{"pair", "How far apart?"}, poseHowFar};
    const auto galaxiesIn = [](const Lines &lines) {
        return [&lines](const Moment &now) { return lines.galaxies[now.item()]; };
    };
    return {
        {"scan-rows", Milestone,
         say("Space expands only where it is empty, so look along each row.")},
        {"row", Level::Cell, Subject::Item, whichRows,
         sayCount("Row %1 holds %n galaxies, so it stays as it is.",
                  "Row %1 holds %n galaxy, so it stays as it is.", galaxiesIn(universe.rows),
                  ItsItem)},
        {"row.empty", Level::Cell, Subject::Item, whichRows,
         say("Row %1 has no galaxy, so it is empty and will expand.")},
        {"scan-columns", Milestone, say("Now look down each column.")},
        {"column", Level::Cell, Subject::Item, whichColumns,
         sayCount("Column %1 holds %n galaxies, so it stays as it is.",
                  "Column %1 holds %n galaxy, so it stays as it is.", galaxiesIn(universe.columns),
                  ItsItem)},
        {"column.empty", Level::Cell, Subject::Item, whichColumns,
         say("Column %1 has no galaxy, so it is empty and will expand.")},
        {"pairs", Milestone,
         sayCount("Now measure each pair once: there are %n.",
                  "Now measure each pair once: there is %n.", universe.pairs())},
        {"pair", Level::Cell, Subject::Item, howFar,
         [&universe, growth](const Moment &now) {
             return pairSentence(universe, growth, now[First], now.item());
         }},
        {"done", Milestone,
         growth == universe.factor
             ? sayHowItIsOff
             : sayCount("The distances of %n pairs add up to %1.",
                        "The distance of the %n pair is %1.", universe.pairs(), Total)},
    };
}

Variables scanAndWalkVariables(const Universe &universe, Count growth, const Moment &now)
{
    const auto placeOf = [&](Count galaxy) {
        const Position place = universe.expanded(universe.galaxy(galaxy), growth);
        return QString("(%1, %2)").arg(digitsOf(place.row), digitsOf(place.column));
    };
    if (now.is("pairs", "pair", "done")) {
        return {{"a", now.is("pair") ? placeOf(now[First]) : QString()},
                {"b", now.is("pair") ? placeOf(now.item()) : QString()},
                {"total", wordFor(now[Total]), true}};
    }
    const bool moves = now.is("move");
    const auto lineAt = [&](bool isItem, Coordinate ofGalaxy) {
        return isItem || moves ? grouped(isItem ? now.item() : ofGalaxy) : QString();
    };
    return {{"r", lineAt(now.is("row.*", "insert-row"), now.cell().y)},
            {"c", lineAt(now.is("column.*", "insert-column"), now.cell().x)},
            {"factor", grouped(universe.factor)}};
}

void showScanAndWalk(const Sky &sky, const Moment &now, Frame &frame)
{
    if (now.is("row", "row.empty")) {
        frame.picture.bands.push_back({sky.rowBand(now.item()), Role::Current});
    } else if (now.is("column", "column.empty")) {
        frame.picture.bands.push_back({sky.columnBand(now.item()), Role::Current});
    } else if (now.is("pair")) {
        const Ray &path = frame.picture.rays.emplace_back(sky.path(now[First], now.item()));
        frame.picture.focus = path.cells.back();
    }
}

ByHand pairsByHand(const Universe &universe, const QString &how)
{
    const auto rowAt = [&universe](const Moment &now) -> QStringList {
        if (!now.is("pair")) {
            return {};
        }
        const Count growth = universe.factor - 1;
        const Distance down = universe.expanded(universe.galaxy(now.item()), growth).row
                              - universe.expanded(universe.galaxy(now[First]), growth).row;
        const Distance distance = universe.distance(now[First], now.item(), growth);
        return {phrase("%1 and %2", now[First] + 1, now.item() + 1), wordFor(down),
                wordFor(Distance(distance - down)), wordFor(distance)};
    };
    return {how,
            {phrase("Galaxies"), phrase("Rows apart"), phrase("Columns apart"), phrase("Distance")},
            rowAt};
}

} // namespace gridstep::galaxies
