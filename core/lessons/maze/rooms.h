#pragma once

#include "core/kit/grid_reader.h"

namespace gridstep::maze {

/// Makes one cell of each room and each wall that is drawn several characters wide or high, as in
/// "+---+". Returns a notice of what it did, which is empty if the maze is not drawn so.
QString mergeRooms(Sheet &sheet);

} // namespace gridstep::maze
