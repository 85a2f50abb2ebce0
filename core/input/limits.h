#pragma once

#include "core/grid/cell.h"

// Every limit on what is accepted. The manual's "Limits" page lists them for users.
namespace gridstep::limits {

constexpr Count Megabyte = Count{1024} * 1024;

constexpr Count InputBytes = 128 * Megabyte;
constexpr Count InputLines = 8'000'000;
constexpr Count GridSide = 16'384;
constexpr Count MapCells = Count{4096} * 4096;
constexpr Count RaptorSquares = Count{1500} * 1500;
constexpr Count CellNumber = 9999;
/// All the costs of a map together. A path's cost, in its tiny units, must fit in 58 bits.
constexpr Count TotalCost = 180'000'000;
/// On a larger grid than this, a run or a change of the whole grid outlasts a frame.
constexpr Count QuickCells = Count{512} * 512;
constexpr Count Rules = 2'000'000;
constexpr Count ScenarioProblems = 100'000;

/// A little more than the box that the minefield fills at limit 33.
constexpr Count SearchCells = Count{16'001} * 16'001;
/// The longest side of a box that is searched, or of a universe whose rows are really copied.
constexpr Count LongestSide = 4'000'000;
constexpr Count CopiedCells = 4 * MapCells;
constexpr Count FormulaLimit = 2000;
/// The most calls that can wait at once.
constexpr Count CallDepth = 1'000'000;
/// The most calls that a recursion with no memo may need.
constexpr Count Calls = 100'000'000;
/// The cells of a grid whose routes are counted, where every count is kept.
constexpr Count CountedCells = Count{1000} * 1000;

/// What the kept steps of one run may take.
constexpr Count TraceBytes = 400 * Megabyte;

// A student's program.
constexpr Count ProgramCharacters = 200'000;
constexpr Count ProgramBytes = 1024 * Megabyte;
constexpr Count WatchedSeconds = 30;
constexpr Count PlainSeconds = 10;
constexpr Count TestSeconds = 5;
constexpr Count ScratchBytes = 64 * Megabyte;
constexpr Count Threads = 256; ///< In all its processes.
constexpr Count ToolSeconds = 60;
constexpr Count ToolBytes = 2 * ProgramBytes;
constexpr Count SubmissionFiles = 2000;
constexpr Count OutputCharacters = 10'000'000;
constexpr Count OutputLines = 1'000'000;
/// How long it may do nothing, if it may work for so long.
constexpr Count waitingSeconds(Count seconds)
{
    return 3 * seconds + 2;
}

constexpr Count PictureSide = 8192;
constexpr Count AnimationFrames = 2000;
constexpr Count Exercises = 200;
constexpr Count Names = 1000;
constexpr Count ExerciseSide = 25;
constexpr Count ExerciseRows = 60;
constexpr Count Slides = 10'000;
constexpr Count SlideCharacters = 10'000;     ///< Of its text, its answer or its remarks.
constexpr Count Seed = 9'000'000'000'000'000; ///< Small enough for a JSON number to hold exactly.

} // namespace gridstep::limits
