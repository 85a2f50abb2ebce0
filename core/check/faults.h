#pragma once

#include "core/grid/cell_set.h"
#include "core/kit/problem.h"
#include "core/trace/recorder.h"

// The first fault in a list of cells.

namespace gridstep {

enum class Fault : std::uint8_t { None, Blocked, Repeat, Jump, Order, Incomplete };

struct Finding
{
    Fault fault = Fault::None;
    Count sound = 0; ///< How many cells came before it.
    Count missing = 0;
    std::optional<Cell> skipped; ///< For `Order`, one that had to come first.
};

/// The cells that a whole run visits.
CellSet cellsToVisit(const VisitRules &rules, Recorder &record);

// A search need not print its start, and may stop as soon as it sees its goal.
Finding faultInVisits(const std::vector<Cell> &cells, const VisitRules &rules, const CellSet &due);
Finding faultInSet(const std::vector<Cell> &cells, const VisitRules &rules, const CellSet &due);
/// It may run either way.
Finding faultInPath(const std::vector<Cell> &cells, const VisitRules &rules);

/// How many cells a program with this mistake visits.
Count visitsWith(const Mistake &mistake, VisitRules rules);

/// Whether these are just the cells that a program with this mistake would visit.
bool fits(const Mistake &mistake, const std::vector<Cell> &cells, const VisitRules &rules);

} // namespace gridstep
