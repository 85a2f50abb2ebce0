#pragma once

#include "core/own/forms.h"
#include "core/own/log.h"

namespace gridstep::own {

/// A step's variables, as they were put on the grid.
struct Drawn
{
    std::shared_ptr<const State> state; ///< What their tables refer to.
    Board board;
    std::vector<Seen> all;

    /// Whether the picture has more than the input and markers.
    bool hasContainer() const;
};

/// Puts a step's variables on the frame's grid and in its legend. The board is the one that was
/// found in the program, if any was looked for, and `input` is then the text that a click changes.
/// Those that are `flipped` are hidden if they would be drawn, and drawn if they would be hidden.
Drawn drawStep(const Snapshot &now, const Board &given, const QString &input,
               const QSet<QString> &flipped, Frame &frame);

/// The list of them all, each with its colour and its value.
Structure listOf(std::vector<Seen> all, const Snapshot &now);

} // namespace gridstep::own
