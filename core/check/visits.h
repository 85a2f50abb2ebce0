#pragma once

#include "core/grid/cell.h"
#include "core/input/result.h"

namespace gridstep {

/// Two numbers from a student's log, in the order that they were printed.
struct Visit
{
    Coordinate first = 0;
    Coordinate second = 0;
    Count line = 0;
    /// Set if labels such as `row=` say which is which.
    std::optional<bool> isRowFirst;
};

struct Visits
{
    std::vector<Visit> all;
    std::vector<Visit> lastList; ///< The last line that holds many cells.
    Count skipped = 0;           ///< Lines with text but no cell.
};

/// Reads the usual ways of printing a cell. A text with no cell at all is an error.
Result<Visits> readVisits(const QString &text);

/// Whether most of a text's first lines hold a cell.
bool looksLikeVisits(const QString &text);

} // namespace gridstep
