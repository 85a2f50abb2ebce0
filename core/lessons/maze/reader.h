#pragma once

#include "core/input/result.h"
#include "core/lessons/maze/maze.h"

namespace gridstep::maze {

/// Reads a maze in any known dialect, which it tells from the content.
Result<Plan> readPlan(const QString &text, QStringList &notices);

} // namespace gridstep::maze
