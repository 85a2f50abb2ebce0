#pragma once

#include "core/lessons/galaxies/sky.h"

// The first part and the last of the methods that measure each pair. They differ in between.

namespace gridstep::galaxies {

enum SharedEvent : std::uint8_t {
    ScanRows,
    Row,
    EmptyRow,
    ScanColumns,
    Column,
    EmptyColumn,
    WalkPairs,
    Pair,
    Done,
    FirstOwnEvent
};

/// The pseudocode that goes before a method's own, and after it.
constexpr const char *ScanCode = R"(
for each row:                         @scan-rows <row.*
  if it has no galaxy: it is empty    @row.empty @row:no
for each column:                      @scan-columns <column.*
  if it has no galaxy: it is empty    @column.empty @column:no
)";
constexpr const char *WalkCode = R"(
for each pair (a, b):                 @pairs <pair
  total += rows apart + columns apart @pair
return total                          @done
)";

/// The empty rows and columns, in order.
struct EmptyLines
{
    std::vector<Coordinate> rows;
    std::vector<Coordinate> columns;
};

EmptyLines findEmptyLines(const Universe &universe, Recorder &record);
Distance walkPairs(const std::vector<Position> &positions, Recorder &record);

/// The steps of those two, for a method in which each empty line gains `growth` more.
StepKinds scanAndWalkSteps(const Universe &universe, Count growth);
void showScanAndWalk(const Universe &universe, const Sky &sky, const Moment &now, Frame &frame);

/// An exercise with a row for each pair.
ByHand pairsByHand(const Universe &universe, const QString &how);

} // namespace gridstep::galaxies
