#pragma once

#include "core/grid/cell.h"

#include <limits>
#include <vector>

namespace gridstep {

using CellPair = std::array<Cell, 2>;

/// The pairs of pieces that share a row, a column or a diagonal with no piece between them, up to
/// `most`. The pieces must be in the box, row by row.
inline std::vector<CellPair> pairsInSight(const std::vector<Cell> &pieces, const Box &box,
                                          Count most = std::numeric_limits<Count>::max())
{
    std::array<std::vector<const Cell *>, 4> latestOn;
    latestOn.fill(std::vector<const Cell *>(box.width() + box.height()));
    std::vector<CellPair> pairs;
    for (const Cell &piece : pieces) {
        const auto [x, y] = piece - box.low;
        for (int kind = 0; const Count line : {y, x, x + y, x - y + box.height()}) {
            const Cell *&latest = latestOn[kind++][line];
            if (latest != nullptr) {
                pairs.push_back({*latest, piece});
            }
            latest = &piece;
            if (std::ssize(pairs) == most) {
                return pairs;
            }
        }
    }
    return pairs;
}

} // namespace gridstep
