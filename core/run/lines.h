#pragma once

#include "core/run/replay.h"

// Between two steps, a class can stop on each line that leads from the one to the other.

namespace gridstep {

/// How many lines lie between this step's and the next one's.
int linesAfter(const Replay &replay, Count step);

/// The frame just after so many of them have run.
Frame frameBetween(Replay &replay, Count step, int lines);

} // namespace gridstep
