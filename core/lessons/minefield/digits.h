#pragma once

#include "core/frame/ground.h"

#include <QString>

// What can be told from the digits of a coordinate alone.
//
// Cut a quadrant into blocks of side 10^m. The cells of a block share their leading digits, which
// use up part of the limit; the rest is the block's budget. The cheapest way in, its gate, is a
// coordinate that ends in m nines. That is a sketch, not a proof; the tests hold it against
// searches. It needs a start at (0, 0) and a plane with no edge.

namespace gridstep::minefield {

/// The digits of |number| added up.
constexpr int digitSum(Coordinate number)
{
    int sum = 0;
    for (Coordinate rest = number < 0 ? -number : number; rest > 0; rest /= 10) {
        sum += int(rest % 10);
    }
    return sum;
}

constexpr int digitSum(Cell cell)
{
    return digitSum(cell.x) + digitSum(cell.y);
}

constexpr bool isGateOpen(Count budget, Count m)
{
    return budget + 1 >= 9 * m;
}

/// The first mine on an axis: the least number whose digits add up to limit + 1.
QString firstMine(Count limit);

enum class CellState : std::uint8_t { Mine, CutOff, Reachable };

/// The state of one cell. Its coordinates may be of any length.
CellState stateByGates(QString x, QString y, Count limit);

/// Mines, and safe cells in a role. With `Done`, only those that the gates let a walker reach have
/// it, and the others are cut off.
GroundPtr groundFor(Count limit, Role safe);

/// The area for any limit, from formula.cpp.
QString areaByFormula(Count limit);

} // namespace gridstep::minefield
