#pragma once

#include "core/frame/frame.h"
#include "core/own/forms.h"

namespace gridstep::own {

/// A table that holds a lesson's own kinds of cell, such as a working copy of its input, is drawn
/// as the ground. One that is being made from another lies over that as dots, where they differ.
void drawKinds(const std::shared_ptr<const State> &state, std::vector<Seen> &all,
               const Board &board, Frame &frame);

} // namespace gridstep::own
