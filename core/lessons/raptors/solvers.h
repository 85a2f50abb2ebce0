#pragma once

#include "core/grid/cell_set.h"
#include "core/lessons/raptors/board.h"
#include "core/trace/recorder.h"

#include <span>

namespace gridstep::raptors {

/// What can happen. `methods.cpp` gives each its line of pseudocode.
enum class Event : std::uint8_t { Row, Square, Safe, Danger, Raptor, Stuck, Done, FirstRayEvent };

/// What can happen to a ray. Each direction has its own event for each.
enum class RayEvent : std::uint8_t { Aim, Walk, Edge, Hit };
constexpr int RayEventCount = 4;

constexpr Event eventOf(RayEvent event, Direction direction)
{
    return Event(int(Event::FirstRayEvent) + int(direction) * RayEventCount + int(event));
}

/// What a look along one ray finds.
enum class Sight : std::uint8_t { Nothing, Raptor, NeverEnds };

using Look = Sight (*)(const Board &, Cell square, Direction, Recorder &);

/// One function for all eight directions.
Sight look(const Board &board, Cell square, Direction direction, Recorder &record);
/// Calls one of eight functions that are all but the same.
Sight lookWithEight(const Board &board, Cell square, Direction direction, Recorder &record);
/// `look`, with the well-known slip of the pen.
Sight lookWithTypo(const Board &board, Cell square, Direction direction, Recorder &record);

/// The safe empty squares, or nothing if a look never ends.
using SafeSquares = std::optional<CellSet>;

/// Looks out from every empty square until a raptor is seen.
SafeSquares lookFromEachSquare(const Board &board, Look along,
                               std::span<const Direction> directions, Recorder &record);
/// Looks out from one square, in every direction whatever it sees.
void lookFromOneSquare(const Board &board, Cell square, Look along,
                       std::span<const Direction> directions, Recorder &record);

/// Sends rays out from each raptor instead.
SafeSquares castRays(const Board &board, Recorder &record);
/// Walks no ray at all.
SafeSquares markLines(const Board &board, Recorder &record);

} // namespace gridstep::raptors
