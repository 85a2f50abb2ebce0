#pragma once

#include "core/grid/cell_set.h"
#include "core/lessons/minefield/minefield.h"
#include "core/trace/recorder.h"

namespace gridstep::minefield {

/// What can happen in a search. `methods.cpp` gives each its line of pseudocode.
enum class Event : std::uint8_t {
    Start,
    StartIsMine,
    Take,
    AlreadyMarked,
    Outside,
    Mine,
    Push,
    Done,
    Slide,
    Fill,
    Peek, // Only in the scanline fill.
    Safe, // Only in count-safe.
};

struct Region
{
    CellSet cells;
    Count peakFrontier = 0;
};

// Each finds the cells that can be reached from a safe start without touching a mine.
Region fillWithStack(const Minefield &field, Recorder &record);
Region fillWithQueue(const Minefield &field, Recorder &record);
Region fillByRuns(const Minefield &field, Recorder &record);

/// The same, 64 cells at a time. It has no steps; the recorder is only for stopping it.
Region fillBitwise(const Minefield &field, Recorder &record);

/// The well-known mistake: counts every safe cell inside the edge, reachable or not.
Count countSafe(const Minefield &field, Recorder &record);

} // namespace gridstep::minefield
