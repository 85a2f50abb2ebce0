#pragma once

#include "core/lessons/maze/maze.h"

namespace gridstep {
class Random;
}

namespace gridstep::maze {

/// A perfect maze: exactly one path joins any two open cells. It needs 3 rows and 3 columns.
Plan backtracker(Count width, Count height, Random &random);

/// Open ground with walls at random, and the start and the goal in opposite corners.
Plan scatter(Count width, Count height, Random &random);

} // namespace gridstep::maze
