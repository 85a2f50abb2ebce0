#include "core/lessons/minefield/minefield.h"

#include "core/input/limits.h"

namespace gridstep::minefield {
namespace {

/// The stretch of one axis that the walker may reach, and the least digit sum on it.
struct Reach
{
    Coordinate low;
    Coordinate high;
    int leastSum;

    /// Takes in the next coordinate at each end, if its digits fit the budget.
    bool widen(Count budget, Coordinate lowest, Coordinate highest)
    {
        const Count before = high - low;
        if (low > lowest && digitSum(low - 1) <= budget) {
            leastSum = std::min(leastSum, digitSum(--low));
        }
        if (high < highest && digitSum(high + 1) <= budget) {
            leastSum = std::min(leastSum, digitSum(++high));
        }
        return high - low > before;
    }
};

std::vector<std::uint8_t> sumsFrom(Coordinate low, Coordinate high)
{
    std::vector<std::uint8_t> sums;
    sums.reserve(high - low + 1);
    for (Coordinate at = low; at <= high; ++at) {
        sums.push_back(std::uint8_t(digitSum(at)));
    }
    return sums;
}

} // namespace

Result<Box> enclosure(const Rules &rules)
{
    // A side stops growing when the whole line beyond it is mines, even at its cheapest cell.
    const Box edge = rules.edge.value_or(WholePlane.grown(limits::LongestSide));
    Reach x{rules.start.x, rules.start.x, digitSum(rules.start.x)};
    Reach y{rules.start.y, rules.start.y, digitSum(rules.start.y)};
    Box box = Box::around(rules.start);
    for (bool grew = !rules.isMine(rules.start); grew;) {
        grew = x.widen(rules.limit - y.leastSum, edge.low.x, edge.high.x);
        grew = y.widen(rules.limit - x.leastSum, edge.low.y, edge.high.y) || grew;
        box = {{x.low, y.low}, {x.high, y.high}};
        if (box.area() > limits::SearchCells
            || std::max(box.width(), box.height()) > limits::LongestSide) {
            return Error{phrase("limit %1 is too much to search here: searches go up to limit 33, "
                                "or a box of %2 cells. "
                                "Use the method formula, which starts at (0, 0) and has no edge, "
                                "or set a smaller axis or box",
                                rules.limit, limits::SearchCells)};
        }
    }
    return box;
}

Minefield::Minefield(const Rules &rules, const Box &enclosure)
    : m_start(rules.start),
      m_limit(rules.limit),
      m_box(enclosure.grown(1)),
      m_edge(rules.edge.value_or(m_box)),
      m_hasEdge(rules.edge.has_value()),
      m_columnSums(sumsFrom(m_box.low.x, m_box.high.x)),
      m_rowSums(sumsFrom(m_box.low.y, m_box.high.y))
{}

} // namespace gridstep::minefield
