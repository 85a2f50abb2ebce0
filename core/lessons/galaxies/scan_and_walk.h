#pragma once

#include "core/lessons/galaxies/sky.h"

// The first part and the last of the methods that measure each pair. They differ in between.

namespace gridstep::galaxies {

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
Variables scanAndWalkVariables(const Universe &universe, Count growth, const Moment &now);
void showScanAndWalk(const Sky &sky, const Moment &now, Frame &frame);

/// An exercise with a row for each pair.
ByHand pairsByHand(const Universe &universe, const QString &how);

} // namespace gridstep::galaxies
