#pragma once

#include "core/run/replay.h"

namespace gridstep {

/// The step of one run that stands for a step of another, when a lesson's text has changed between
/// them: the same turn of the same line, or else of the last line before it that both have.
Count sameStepIn(const Replay &run, const Replay &old, Count step);

} // namespace gridstep
