#pragma once

#include "core/input/grid_text.h"

#include <QJsonArray>

namespace gridstep {

/// The list that a JSON text is, or that is its only field, as in {"grid": [...]}. Else empty.
QJsonArray rowsInJson(QStringView text);

/// The grid in a JSON list, if the text is one: a list of rows, each a list of cells or a string.
/// Each row's line number is its place in the list. `true` and `false` become 1 and 0, and `null`
/// the word that is given.
std::optional<GridText> gridTextOfJson(QStringView text, const QString &ofNull);

} // namespace gridstep
