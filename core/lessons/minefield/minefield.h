#pragma once

#include "core/grid/cell.h"
#include "core/input/result.h"

#include <vector>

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

/// The problem as it is set.
struct Rules
{
    Count limit = 23;
    Cell start;
    std::optional<Box> edge; ///< Without one, the plane goes on for ever.

    bool isMine(Cell cell) const { return digitSum(cell) > limit; }
};

/// A box that the walker cannot leave, or the reason that it is too large to search.
Result<Box> enclosure(const Rules &rules);

/// The rules made quick to ask about, for the cells of a box and the ring around it.
class Minefield
{
public:
    Minefield(const Rules &rules, const Box &enclosure);

    Cell start() const { return m_start; }
    Count limit() const { return m_limit; }
    /// Every cell that a search can look at.
    const Box &box() const { return m_box; }
    const Box &edge() const { return m_edge; }

    int columnSum(Coordinate x) const { return m_columnSums[x - m_box.low.x]; }
    int rowSum(Coordinate y) const { return m_rowSums[y - m_box.low.y]; }
    bool isMine(Cell cell) const { return columnSum(cell.x) + rowSum(cell.y) > m_limit; }
    bool isOutside(Cell cell) const { return m_hasEdge && !m_edge.contains(cell); }

private:
    Cell m_start;
    Count m_limit;
    Box m_box;
    Box m_edge;
    bool m_hasEdge;
    std::vector<std::uint8_t> m_columnSums;
    std::vector<std::uint8_t> m_rowSums;
};

} // namespace gridstep::minefield
