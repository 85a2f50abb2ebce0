#pragma once

#include "core/grid/cell.h"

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

/// The direction of one of those steps.
constexpr Direction directionOf(Cell offset, bool yUp)
{
    return *std::ranges::find(AllDirections, offset,
                              [yUp](Direction each) { return offsetOf(each, yUp); });
}

/// The order in which a search tries the four neighbours of a cell.
using NeighbourOrder = std::array<Direction, 4>;

/// Right first, then towards the greater y.
constexpr NeighbourOrder usualOrder(bool yUp)
{
    using enum Direction;
    return {E, yUp ? N : S, W, yUp ? S : N};
}

} // namespace gridstep
