#pragma once

#include "core/kit/grid_reader.h"

namespace gridstep::maze {

/// The gaps in a grid's border, where `wall` is the tile that closes it. A wide gap counts as one.
/// There are none if the border is mostly open.
std::vector<Cell> gapsIn(const Grid<std::uint8_t> &cells, std::uint8_t wall, bool mayBeWide);

/// Finds the start and the goal that the characters left open: in the margins, at the corners or at
/// two gaps in the border. Of several goals it takes the nearest.
void findEnds(Input &input, const Draft &draft);

} // namespace gridstep::maze
