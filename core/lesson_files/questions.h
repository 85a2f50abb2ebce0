#pragma once

#include "core/kit/script.h"
#include "core/own/board.h"

// What Predict can ask of any method, from what its next step does to the grid.

namespace gridstep::lesson_files {

/// Which cell is taken, which are put in after that, or what a cell becomes.
Ask askWhatIsNext(const own::Board &board);
Ask askForAnswer();

} // namespace gridstep::lesson_files
