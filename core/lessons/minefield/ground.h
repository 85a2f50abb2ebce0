#pragma once

#include "core/frame/ground.h"

namespace gridstep::minefield {

/// Mines and safe cells, as they are before a search.
GroundPtr mineGround(Count limit);

/// The same with the reachable cells marked, straight from the formula's rule for one cell.
GroundPtr formulaGround(Count limit);

} // namespace gridstep::minefield
