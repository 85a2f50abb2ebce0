#pragma once

#include "core/input/grid_frame.h"

namespace gridstep {

/// The grid in a JSON list, if the text is one: a list of rows, each a list of cells or a string.
/// Each row's line number is its place in the list. `true` and `false` become 1 and 0, and `null`
/// the word that is given.
std::optional<GridFrame> frameOfJson(QStringView text, const QString &ofNull);

} // namespace gridstep
