#pragma once

#include "core/own/board.h"
#include "core/own/log.h"

namespace gridstep::own {

/// Puts a step's variables on the frame's grid and in its legend, and returns their list. Those
/// that are `flipped` are hidden if they would be drawn, and drawn if they would be hidden.
Structure drawVariables(const Snapshot &now, const std::vector<Named> &variables,
                        const Board &board, const QSet<QString> &flipped, Frame &frame);

} // namespace gridstep::own
