#pragma once

#include "core/lessons/compass/rules.h"
#include "core/trace/recorder.h"

namespace gridstep::compass {

enum class Event : std::uint8_t { Rule, Axis, Take, Origin, Place, Holds, Invalid, Valid };
enum class Note : std::uint8_t { Axis, Level, ClashSize, IsReallyValid, FirstClash };
enum class Axis : std::uint8_t { NorthSouth, EastWest };

/// How far north, or east, a cell is.
constexpr Coordinate along(Axis axis, Cell cell)
{
    return axis == Axis::NorthSouth ? cell.y : cell.x;
}
/// 1 if the rule puts its subject further along the axis, -1 if less far, 0 if it does not say.
constexpr Coordinate along(Axis axis, const Rule &rule)
{
    return along(axis, offsetOf(rule.way, true));
}

struct Verdict
{
    std::vector<Cell> layout; ///< By point.
    std::vector<Count> clash; ///< Rules that cannot all hold, in the order of their cycle.
    bool isValid() const { return clash.empty(); }
};

/// Puts the points in order along each axis. The rules hold unless an order has a cycle.
Verdict judgeByGraph(const RuleSet &set, Recorder &record);

/// Flawed: fixes each point one step from another, and never moves it again.
Verdict judgeByCoordinates(const RuleSet &set, Recorder &record);

} // namespace gridstep::compass
