#pragma once

#include "core/trace/recorder.h"

#include <QString>

// The area with no search, for the plane with no edge and a start at (0, 0).
//
// Cut a quadrant into blocks of side 10^m. The cells of a block share their leading digits, which
// use up part of the limit; the rest is the block's budget. The cheapest way in is through a
// coordinate that ends in m nines, so a block can be entered exactly when budget + 1 >= 9m.
// That is a sketch, not a proof; the tests hold it against searches.

namespace gridstep::minefield {

enum class FormulaEvent : std::uint8_t {
    Quadrant,
    Blocks,
    Budgets,
    OpenGate,
    ShutGate,
    Entry,
    Area
};

constexpr bool canEnter(Count budget, Count m)
{
    return budget + 1 >= 9 * m;
}

/// f(k, b): how many cells can be reached in a block of side 10^k with budget b.
class AreaTable
{
public:
    /// Fills the table, with an `Entry` step for each entry. The limit is 0 or more.
    AreaTable(Count limit, Recorder &record);

    static Count digitsFor(Count limit) { return limit / 9 + 2; }
    /// The least budget that a block of side 10^k on the way can have.
    static Count leastBudget(Count k, Count limit)
    {
        return std::clamp<Count>(9 * k - 1, 0, limit);
    }

    QString entry(Count k, Count budget) const;
    QString area() const;

private:
    struct Values;
    Count m_limit;
    std::shared_ptr<const Values> m_values;
};

/// The area for any limit, in silence.
QString areaByFormula(Count limit);

/// The first mine on an axis: the least number whose digits add up to limit + 1.
QString firstMine(Count limit);

enum class CellState : std::uint8_t { Mine, CutOff, Reachable };

/// The state of one cell, from the digits of its coordinates. They may be of any length.
CellState stateByFormula(QString x, QString y, Count limit);

} // namespace gridstep::minefield
