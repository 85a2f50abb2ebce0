#pragma once

#include "core/kit/tiles.h"

#include <QJsonObject>

// What a scene's file keeps of how its grid was read: the outcome. So opening it takes no guess,
// and no later change to a reader can alter it.

namespace gridstep {

/// Empty if the input is no grid. `lines` is the text that is stored beside it.
QJsonObject storedFormOf(const Input &input, const QString &lines);

/// Gives an input its model and all that it implies, from `Input::stored`.
[[nodiscard]] Failure restoreGrid(Input &input, const TileSet &set);

} // namespace gridstep
