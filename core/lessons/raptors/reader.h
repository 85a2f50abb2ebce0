#pragma once

#include "core/grid/grid.h"
#include "core/input/result.h"

namespace gridstep::raptors {

/// Reads a grid of '.' and 'R', 'Q' or '#', or the queens of a FEN position. The top row is first.
Result<Grid<std::uint8_t>> readBoard(const QString &text, QStringList &notices);

} // namespace gridstep::raptors
