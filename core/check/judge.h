#pragma once

#include "core/check/visits.h"
#include "core/kit/puzzle.h"

namespace gridstep {

enum class Fault : std::uint8_t { None, Blocked, Repeat, Jump, Order, Incomplete };

/// What a student's log comes to.
struct Report
{
    Fault fault = Fault::None;
    Count sound = 0; ///< How many visits came before the first fault.
    Count missing = 0;
    QString sentence;
    QString hint; ///< How the cells would pass, if a simple slip explains the fault.
    /// All the cells that were to be visited, if too many were missed to paint each.
    std::shared_ptr<const CellSet> dueCells;

    QString verdict() const
    {
        return std::array{"ok", "blocked", "repeat", "jump", "order", "incomplete"}[int(fault)];
    }
};

/// Judges the visits in order. If they stop short, the missed cells are painted on `record`, or
/// else left to `dueCells`.
Report judgeVisits(const Visits &visits, const VisitRules &rules, const Axes &axes,
                   Recorder &record);

} // namespace gridstep
