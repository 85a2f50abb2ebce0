#pragma once

#include "core/grid/cell.h"
#include "core/input/result.h"

namespace gridstep::maze {

/// One line of a Moving AI scenario file.
struct Problem
{
    Cell start;
    Cell goal;
    double length = 0; ///< As published.

    /// Files round differently, and their last digits are not exact.
    bool matches(double cost) const { return std::abs(cost - length) <= 0.01; }
};

bool looksLikeScenario(const QString &text);

/// Reads the problems, which must all lie on a map of this size.
Result<std::vector<Problem>> readScenario(const QString &text, const Box &map,
                                          QStringList &notices);

} // namespace gridstep::maze
