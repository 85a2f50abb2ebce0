#pragma once

#include "core/lessons/galaxies/universe.h"
#include "core/trace/recorder.h"

namespace gridstep::galaxies {

/// What can happen. `methods.cpp` gives each its line of pseudocode.
enum class Event : std::uint8_t {
    ScanRows,
    Row,
    ScanColumns,
    Column,
    Open,
    Move,
    WalkPairs,
    Pair,
    Done,
    InsertRow,
    InsertColumn,
    Collect, // Only when copying.
    SweepRows,
    CrossRow,
    SweepColumns,
    CrossColumn, // Only in the sweep.
};

/// The numbers that the solvers note for the picture.
enum class Note : std::uint8_t { First, Before, Landing, TotalLow, TotalHigh, Size };

// Each adds up the distances between all pairs of galaxies after the expansion.

/// Moves each galaxy by `growth` for every empty line before it. The right growth is factor - 1.
Distance sumByOffsets(const Universe &universe, Count growth, Recorder &record);

/// Really inserts the rows and columns.
Distance sumByCopying(const Universe &universe, Count factor, Recorder &record);

/// Never looks at a pair: each line is crossed by (galaxies before) x (galaxies after) of them.
Distance sumBySweeping(const Universe &universe, Count factor, Recorder &record);

} // namespace gridstep::galaxies
