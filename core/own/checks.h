#pragma once

#include "core/own/state.h"

namespace gridstep::own {

/// The length of the record that these words begin with, or more than there are if it is not whole.
std::size_t lengthOf(Words words);

/// Whether a whole record, as the watcher sends it, can be applied to this state. A program can
/// write anything at all to the watcher's channel. `mostObjects` bounds the number of a new object.
bool isSound(Words record, const State &state, int lines, Count mostObjects);

} // namespace gridstep::own
