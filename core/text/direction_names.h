#pragma once

#include "core/grid/direction.h"

#include <QString>

#include <optional>

namespace gridstep {

QString lettersOf(Direction direction); ///< "NE"
QString nameOf(Direction direction);    ///< "north-east"

/// Reads "ne", "north-east", "North East" or "northeast", in any case.
std::optional<Direction> parseDirection(QStringView text);

/// "right", or "up-left"
QString screenNameOf(Direction direction);
/// "right, up, left, down"
QString namesOf(const NeighbourOrder &order);

} // namespace gridstep
