#pragma once

#include "core/kit/puzzle.h"

namespace gridstep {

/// Says why no log can be checked against a puzzle, if none can.
[[nodiscard]] Failure checkCanBeVisited(const Puzzle &puzzle);

/// A puzzle that plays a student's log on another's grid, and stops at the first fault. Its answer
/// is the verdict.
Result<PuzzlePtr> playVisits(const PuzzlePtr &puzzle, const Input &log);

} // namespace gridstep
