#pragma once

#include "core/kit/puzzle.h"
#include "ui/widgets/appearance.h"

namespace gridstep {

/// Shows the grid that a scene's text would be read as, and lets the user choose what each
/// character means, or mend the text. Returns the puzzles of the scene that was chosen, or none.
std::vector<PuzzlePtr> askHowToRead(QWidget *parent, const Appearance &appearance,
                                    const Scene &scene);

} // namespace gridstep
