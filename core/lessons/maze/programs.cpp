#include "core/grid/random.h"
#include "core/kit/prepare.h"
#include "core/lessons/maze/maze.h"

// What the lesson tells programs, its listings' and its students', and what it knows of them.

namespace gridstep::maze {
namespace {

/// A way of reeds that winds to and fro, for a total past a small "infinity". The side is odd.
QString winding(int side)
{
    QStringList rows;
    for (int row = 0; row < side; ++row) {
        rows << QString(side, row % 2 == 0 ? u'~' : u'#');
        rows.back()[row % 4 == 1 ? side - 1 : 0] = u'~';
    }
    rows.front().front() = u'S';
    rows.back().back() = u'E';
    return rows.join(u'/');
}

/// Two long ways, of which the one that sets off in the wrong direction is cheaper by 2. A guess
/// that is too high by a twentieth takes the other.
QString twoLongWays(int length)
{
    return u'S' + QString(length - 3, u'.') + "~./." + QString(length - 2, u'#') + "E/"
           + QString(length, u'.');
}

TestCases testCases(Random &random)
{
    TestCases cases = writtenCases(
        {"SE", "ES", "S/E", "E/S", "S#E", "S/#/E", "S~E", "S#/#E", "S~E/...", "S#E/.#./...",
         "S~E/.#./.#./...", ".../S#./.#E", "S~~E/.##./....",
         // These catch an index of -1, and a guess that is too high.
         "S#./##./E#.", "S#E/###/...", "E./~./S./../.#/..",
         // These catch a search from both ends that stops where they first meet, and
         // one that never lowers a cost.
         "E~/~./~./.S", "~.../E~S~", "S~E/~..", ".~/.S/../../~./../E~",
         // In these two routes cost nearly the same.
         "E~/~./../S#", "...S.#/...#../.#..../....E#", "~#~~~/.#~~~/~..##/~~S#~/#~#~~/~E.##",
         "~##.##/..~E~./#~~#.~/#~#~~~/~.#~../~~.~.S",
         "~~~.~.~/~.~..../.S~~.~~/.~~~~~./~~~~~.~/.~E~.~./~.~~.~.",
         "#~~/~E~/~#./..~/..~/~~./~~~/.~./..S",
         // This catches a guess that mixes up the goal's row and column.
         "E.~~S#/.~.~.~"});
    const auto first = std::ssize(cases);
    // A search that is only nearly right needs many routes to choose from.
    addGrids(cases, 60,
             [&](Count) { return std::array{"#", "~", "~", ".", ".", "."}[random.below(6)]; });
    for (TestCase &input : std::span(cases).subspan(first)) {
        const Box box = Box::ofSize(input.width(), input.rows.size());
        const Count start = random.below(box.area());
        const Count goal = (start + random.between(1, box.area() - 1)) % box.area();
        input.rows[box.cellAt(start).y][box.cellAt(start).x] = "S";
        input.rows[box.cellAt(goal).y][box.cellAt(goal).x] = "E";
    }
    const TestCases longer = writtenCases({twoLongWays(60), winding(21), winding(65)});
    cases.insert(cases.end(), longer.begin(), longer.end());
    return cases;
}

} // namespace

Grading grading()
{
    return {.parameters = "rows, start, goal",
            .cases = testCases,
            .hasPairs = true,
            .border = "#",
            .extra = {"reeds", "~"}};
}

Result<QString> Maze::plainText() const
{
    if (!scenario.empty() && !options().has(ProblemNumber.id)) {
        return Error{phrase("a program solves one problem of a scenario; give it with --problem")};
    }
    if (!start || !goal) {
        return Error{phrase("your own code needs a start and a goal; place them first")};
    }
    QString text = QString("%1 %2\n").arg(box().height()).arg(box().width());
    for (const Cell cell : box()) {
        const char usual =
            cells()[cell] == CostsMore ? '.' : Tiles.tiles[cells()[cell]].characters[0];
        text += cell == start || cell == goal ? (cell == start ? 'S' : 'E') : usual;
        text += cell.x == box().high.x ? "\n" : "";
    }
    return text;
}

QString Maze::untold() const
{
    if (hasNumbers || cells().holds(Water)) {
        return hasNumbers ? phrase("numbered costs") : phrase("water");
    }
    const bool hidesGoal = start && goal && (start == goal || cells()[*goal] == Costly);
    return hidesGoal ? phrase("a goal on the start or in the reeds") : QString();
}

QJsonObject Maze::constants() const
{
    QJsonArray under;
    for (const Cell cell : box()) {
        const bool isEnd = cell == start || cell == goal;
        if (cells()[cell] == CostsMore || (isEnd && cells()[cell] != Floor)) {
            under << tupleOf({qint64(cell.x), qint64(cell.y),
                              qint64(cells()[cell] == Water ? 0 : numberAt(cell))});
        }
    }
    return {{"DIRECTIONS", tuplesOf(ways(), false)},
            {"UNDER", under},
            {"HEURISTIC", HeuristicChoices[int(heuristic)].id},
            {"WEIGHT", options()[Weight]}};
}

QJsonArray Maze::arguments(bool isRowFirst) const
{
    return GridProblem::arguments(isRowFirst) << tupleOf(start.value_or(Cell{}), isRowFirst)
                                              << tupleOf(goal.value_or(Cell{}), isRowFirst);
}

Result<QString> Maze::answerFrom(const QJsonValue &result, bool isRowFirst) const
{
    if (saysNoWay(result) || result == QJsonArray()) {
        return QString("no path");
    }
    if (!result.isArray()) {
        return GridProblem::answerFrom(result, isRowFirst);
    }
    auto path = cellsIn(result, box(), isRowFirst);
    if (!path) {
        return path.error();
    }
    // A path may run either way, and may leave out its start.
    if (path->front() == goal) {
        std::ranges::reverse(*path);
    }
    path->insert(path->begin(), path->front() == start ? 0 : 1, start.value_or(Cell{}));
    for (auto cell = path->begin() + 1; cell != path->end(); ++cell) {
        const Cell way = *cell - cell[-1];
        if (cells()[*cell] == Wall) {
            return Error{
                phrase("the path goes through the wall at %1", pairText(*cell, isRowFirst))};
        }
        if (std::ranges::count(ways(), way) == 0 || !allows(cell[-1], way)) {
            return Error{phrase("the path jumps from %1 to %2", pairText(cell[-1], isRowFirst),
                                pairText(*cell, isRowFirst))};
        }
    }
    if (path->back() != goal) {
        return Error{phrase("the path does not end at the goal")};
    }
    return answerText(costOf(*path));
}

std::vector<Mistake> Maze::mistakes() const
{
    const auto withNoReeds = [this] {
        const Scene plain{.input = Input{.text = QString(*plainText()).replace(u'~', u'.')},
                          .options = {{MovesAllowed.id, hasDiagonals ? "8" : "4"}}};
        return solve(**prepareFastest(lesson(), plain)).answer;
    };
    std::vector<Mistake> all = leavingOutEach(ways(), false, [this](Cell way) {
        const auto lame = std::make_shared<Maze>(*this);
        std::erase(lame->m_ways, way);
        return solve(**Puzzle::of(lame, *lesson().method("dijkstra"))).answer;
    });
    all.push_back(
        {"ignores-costs",
         phrase("It pays 1 for reeds, which cost 5. Look at where a step's cost is added."),
         {},
         withNoReeds});
    return all;
}

} // namespace gridstep::maze
