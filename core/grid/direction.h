#pragma once

#include "core/grid/cell.h"

#include <QString>

#include <optional>

namespace gridstep {

/// The points of the compass, clockwise. North is always up the screen.
enum class Direction : std::uint8_t { N, NE, E, SE, S, SW, W, NW };

constexpr std::array<Direction, 8> AllDirections{Direction::N,  Direction::NE, Direction::E,
                                                 Direction::SE, Direction::S,  Direction::SW,
                                                 Direction::W,  Direction::NW};

/// One step in that direction, on a grid whose y runs up the screen or down it.
constexpr Cell offsetOf(Direction direction, bool yUp)
{
    constexpr std::array<Cell, 8> offsets{
        {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}};
    const Cell offset = offsets[int(direction)];
    return {offset.x, yUp ? offset.y : -offset.y};
}

QString lettersOf(Direction direction); ///< "NE"
QString nameOf(Direction direction);    ///< "north-east"

/// Reads "ne", "north-east", "North East" or "northeast", in any case.
std::optional<Direction> parseDirection(QStringView text);

} // namespace gridstep
