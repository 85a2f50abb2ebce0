#include "core/exam/case.h"

// What each lesson's programs are tried on.

namespace gridstep::exam {
namespace {

using Cases = std::vector<Case>;

/// Rows are parted by a slash, and cells by spaces if there are any.
Cases written(const QStringList &grids, Count number = 0)
{
    Cases cases;
    for (const QString &grid : grids) {
        Case &input = cases.emplace_back(Case{.number = number});
        for (const QString &row : grid.split(u'/')) {
            input.rows << row.split(grid.contains(u' ') ? " " : "", Qt::SkipEmptyParts);
        }
    }
    return cases;
}

Cases numbered(std::initializer_list<Count> numbers)
{
    Cases cases;
    for (const Count number : numbers) {
        cases.push_back({.number = number});
    }
    return cases;
}

/// Adds grids that are square, wide and tall in turn, up to a side of `largest`.
void addGrids(Cases &cases, Count largest, const std::function<QString(Count side)> &cellFor)
{
    for (const Count wanted : {3, 4, 6, 9, 15, 140}) {
        const Count side = std::min(wanted, largest);
        const Count less = side * 2 / 3;
        for (const auto &[height, width] : {std::pair(side, side), {less, side}, {side, less}}) {
            Case &input = cases.emplace_back();
            input.rows.resize(height);
            for (const Cell cell : Box::ofSize(width, height)) {
                input.rows[cell.y] << cellFor(side);
            }
        }
    }
}

Cases minefield(Random &)
{
    return numbered({0, 1, 2, 3, 5, 8, 9, 10, 11, 13, 15, 17, 18});
}

Cases galaxies(Random &random)
{
    Cases cases =
        written({"#", "##", "#.#", "#/./#", "#../.../..#", "..#/.../#..", ".../.#./..."}, 2);
    for (const Count factor : {Count{1}, Count{10}, Count{3'000'000'000}, Count{10'000'000'000}}) {
        cases.push_back(written({"#../.../#.#"}, factor).front());
    }
    addGrids(cases, 140, [&](Count side) { return random.below(side * 3 / 2) == 0 ? "#" : "."; });
    for (Case &input : cases) {
        const Count drawn = std::array{2, 3, 10, 100}[random.below(4)];
        input.number = input.number > 0 ? input.number : drawn;
        input.number = input.width() > 50 ? 1'000'000 : input.number;
    }
    return cases;
}

Cases raptors(Random &random)
{
    Cases cases = written({".", "R", "../..", "R./..", ".R/..", "../R.", "../.R", ".../.R./...",
                           "R../.../...", "..R/.../...", "R...R", "R/./.", "R.../..R./...."});
    addGrids(cases, 40, [&](Count side) { return random.below(side * 3) == 0 ? "R" : "."; });
    return cases;
}

Cases compass(Random &random)
{
    Cases cases = written({"A N B", "A N B/B N A", "A E B/B E A", "A N B/B S A", "A N B/A N B",
                           "A N B/A E B", "A NE B/A SE B", "A NE B/A NW B", "A N B/B N C/C N A",
                           "A W B/B W C/C W A", "A N B/C N D/D N A", "A N B/C N B/A N C",
                           "A E B/C E B/C W A", "A NE B/C NE B/C SW A"});
    for (const Count points : {3, 4, 4, 6, 6, 9, 9, 14, 14, 26, 26}) {
        // Rules that are true of a layout; in every other case the last is turned round.
        std::vector<Cell> places(points);
        for (Count point = 0; point < points; ++point) {
            places[point] = {random.below(1000) * points + point,
                             random.below(1000) * points + point};
        }
        const auto nameOf = [](Count point) { return QString(QChar(int(u'A' + point))); };
        Case &input = cases.emplace_back();
        for (Count rule = 3 * points; rule > 0; --rule) {
            const Count a = random.below(points);
            const Count b = (a + random.between(1, points - 1)) % points;
            const Cell way =
                rule == 1 && cases.size() % 2 == 0 ? places[b] - places[a] : places[a] - places[b];
            const QString both = QString(way.y > 0 ? "N" : "S") + (way.x > 0 ? "E" : "W");
            input.rows << QStringList{
                nameOf(a), std::array{both, both.left(1), both.right(1)}[random.below(3)],
                nameOf(b)};
        }
    }
    return cases;
}

Cases maze(Random &random)
{
    Cases cases = written({"SE", "ES", "S/E", "E/S", "S#E", "S/#/E", "S~E", "S#/#E", "S~E/...",
                           "S#E/.#./...", "S~E/.#./.#./...", ".../S#./.#E", "S~~E/.##./....",
                           // These catch an index of -1, and a guess that is too high.
                           "S#./##./E#.", "S#E/###/...", "E./~./S./../.#/.."});
    const auto first = std::ssize(cases);
    // A search that is only nearly right needs many routes to choose from.
    for (const Count largest : {12, 60}) {
        addGrids(cases, largest,
                 [&](Count) { return std::array{"#", "~", "~", ".", ".", "."}[random.below(6)]; });
    }
    for (Case &input : std::span(cases).subspan(first)) {
        const Box box = Box::ofSize(input.width(), input.rows.size());
        const Count start = random.below(box.area());
        const Count goal = (start + random.between(1, box.area() - 1)) % box.area();
        input.rows[box.cellAt(start).y][box.cellAt(start).x] = "S";
        input.rows[box.cellAt(goal).y][box.cellAt(goal).x] = "E";
    }
    return cases;
}

Cases islands(Random &random)
{
    Cases cases = written({".", "#", "##", "#/#", "#.#", "#/./#", "#./.#", ".#/#.", "#.#/###",
                           ".#/##", "###/#.#/###", "..#/#.#/###"});
    // No island is too large for Python's usual depth of recursion.
    addGrids(cases, 28, [&](Count) { return random.below(2) == 0 ? "#" : "."; });
    return cases;
}

Cases queens(Random &)
{
    return numbered({1, 2, 3, 4, 5, 6, 7, 8});
}

Cases trails(Random &random)
{
    Cases cases = written({"5 ", "1 2", "1 /2", "1 # 1", "1 #/# 1", "1 9/2 3", "1 2/9 3", "1 #/5 1",
                           "1 1 9/2 9 9/1 1 1", "1 2 1/1 9 1/9 9 1", "1 1 1/# # 1/1 1 1"});
    const auto first = std::ssize(cases);
    addGrids(cases, 60, [&](Count) {
        return random.below(9) == 0 ? "#" : QString::number(random.between(1, 12));
    });
    for (Case &input : std::span(cases).subspan(first)) {
        input.rows.front().front() = input.rows.back().back() = "3";
    }
    return cases;
}

} // namespace

Paper paperOf(const Lesson &lesson)
{
    static const QMap<QString, Paper> papers{
        {"minefield", {.cases = minefield, .numberOption = "limit"}},
        {"galaxies", {.cases = galaxies, .numberOption = "factor", .leastNumber = 1}},
        {"raptors", {.cases = raptors, .hasPairs = true}},
        {"compass", {.cases = compass, .separator = " "}},
        {"maze", {.cases = maze, .hasPairs = true}},
        {"islands", {.cases = islands}},
        {"queens", {.cases = queens, .numberOption = "size"}},
        {"trails", {.cases = trails, .separator = " ", .blank = "1"}},
    };
    return papers.value(lesson.id);
}

} // namespace gridstep::exam
