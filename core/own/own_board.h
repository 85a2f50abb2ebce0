#pragma once

#include "core/frame/frame.h"
#include "core/own/survey.h"

namespace gridstep::own {

/// Makes a program's own table the ground of a frame, and returns it as the board for all the rest.
/// `input` is the text that the program was given, which a click on a cell changes.
Board drawOwnBoard(const State &state, const std::vector<Named> &variables,
                   const std::shared_ptr<const Finding> &finding, const QString &input, bool isCalm,
                   Frame &frame);

} // namespace gridstep::own
