#include "core/grid/random.h"
#include "core/lessons/raptors/board.h"

// What the lesson tells programs, its listings' and its students', and what it knows of them.

namespace gridstep::raptors {
namespace {

TestCases testCases(Random &random)
{
    TestCases cases = writtenCases({".", "R", "../..", "R./..", ".R/..", "../R.", "../.R",
                                    ".../.R./...", "R../.../...", "..R/.../...", "R...R", "R/./.",
                                    "../../R.", "R.../..R./...."});
    addGrids(cases, 40, [&](Count side) { return random.below(side * 3) == 0 ? "R" : "."; });
    return cases;
}

} // namespace

Grading grading()
{
    return {.parameters = "rows", .cases = testCases, .hasPairs = true};
}

QJsonObject Board::constants() const
{
    std::vector<Cell> every;
    std::vector<Cell> ways;
    for (const Direction way : AllDirections) {
        every.push_back(offset(way));
        ways.insert(ways.end(), way == askedWay.value_or(way) ? 1 : 0, offset(way));
    }
    return {{"DIRECTIONS", tuplesOf(ways, true)},
            {"EVERY_WAY", tuplesOf(every, true)},
            {"SQUARE", tupleOf(askedSquare.value_or(Cell{}), true)},
            {"UP", qint64(offset(Direction::N).y)},
            {"ONLY", askedWay ? QJsonValue(int(*askedWay)) : QJsonValue()}};
}

Result<QString> Board::answerFrom(const QJsonValue &result, bool isRowFirst) const
{
    if (!result.isArray()) {
        return GridProblem::answerFrom(result, isRowFirst);
    }
    const auto squares = cellsIn(result, box(), isRowFirst);
    if (!squares) {
        return squares.error();
    }
    CellSet safe(box());
    for (const Cell square : *squares) {
        if (!isSafe(square)) {
            return Error{phrase("%1 is not safe", pairText(square, isRowFirst))};
        }
        safe.insert(square);
    }
    return QString::number(safe.size());
}

std::vector<Mistake> Board::mistakes() const
{
    std::vector<Cell> ways(std::size(AllDirections));
    std::ranges::transform(AllDirections, ways.begin(),
                           [this](Direction way) { return offset(way); });
    std::vector<Mistake> all = leavingOutEach(ways, axes().yUp, [this](Cell missing) {
        const auto isUnseen = [&](Cell square) {
            return !hasRaptor(square) && std::ranges::none_of(AllDirections, [&](Direction way) {
                return offset(way) != missing && contains(endOfRay(square, way));
            });
        };
        Count unseen = 0;
        for (const Cell square : box()) {
            unseen += isUnseen(square) ? 1 : 0;
        }
        return QString::number(unseen);
    });
    for (const int slope : {1, -1}) {
        all.emplace_back(seeingOneDiagonal()).isOpen = [raptors = raptors(), slope](Cell square) {
            return std::ranges::none_of(
                raptors, [=](Cell raptor) { return attacksOnSlope(raptor, square, slope); });
        };
    }
    return all;
}

} // namespace gridstep::raptors
