#pragma once

#include "core/grid/cell.h"

// The ways of going somewhere in a run or on the grid. Each says so if there is nowhere to go.

namespace gridstep {

class LessonPage;

void goToFirstReach(LessonPage &page, int lane, Cell cell);
void goToFirstDifference(LessonPage &page);
/// Asks for coordinates, and points at that cell.
void askForCell(LessonPage &page);

} // namespace gridstep
