#include "core/grid/random.h"
#include "core/kit/calls.h"
#include "core/lessons/queens/paddock.h"

// What the lesson tells programs, its listings' and its students', and what it knows of them.

namespace gridstep::queens {
namespace {

TestCases testCases(Random &)
{
    return numberedCases({1, 2, 3, 4, 5, 6, 7, 8});
}

/// The solutions, as a program counts them that sees the diagonals of only one slope.
Count placings(Count side, int slope, std::vector<Cell> placed = {})
{
    Count count = std::ssize(placed) == side ? 1 : 0;
    for (Cell cell{0, std::ssize(placed)}; cell.x < side && cell.y < side; ++cell.x) {
        if (std::ranges::none_of(
                placed, [=](Cell raptor) { return attacksOnSlope(raptor, cell, slope); })) {
            placed.push_back(cell);
            count += placings(side, slope, placed);
            placed.pop_back();
        }
    }
    return count;
}

} // namespace

Grading grading()
{
    return {.parameters = "n", .cases = testCases, .numberOption = Side.id, .countsUp = true};
}

QJsonObject Paddock::constants() const
{
    std::vector<Cell> ways;
    for (const Direction way : waysToLook()) {
        ways.push_back(offsetOf(way, false));
    }
    return {{"DIRECTIONS", tuplesOf(ways, true)},
            {"FIXED", tuplesOf(fixed, true)},
            {"FIRST_ONLY", stopsAtFirst},
            {"MOST_CALLS", qint64(mostCalls(options()))}};
}

std::vector<Mistake> Paddock::mistakes() const
{
    std::vector<Mistake> all;
    for (const int slope : {1, -1}) {
        all.emplace_back(seeingOneDiagonal()).answer = [side = side, slope] {
            return QString::number(placings(side, slope));
        };
    }
    return all;
}

} // namespace gridstep::queens
