#pragma once

#include "core/run/stage.h"
#include "ui/paint/theme.h"

namespace gridstep {

/// Where the parts of a stage go. A part that is not shown has an empty rectangle.
struct StageLayout
{
    struct Pane
    {
        QRectF card;
        QRectF name;
        QRectF tally;
        QRectF board;
        QRectF code;
        QRectF variables;
        QRectF structures;
        QRectF sentence;
    };

    std::vector<Pane> panes;
    bool isCodeWhole = false;
    Style style; ///< Smaller than was asked for, if that left the grids no room.
    QRectF note;
    QRectF number;
    QRectF problem;
    QRectF earlier;
    QRectF input;
    QRectF table;
    QRectF legend;
};

/// Puts the panes side by side or one above another, whichever gives larger cells. The room for a
/// sentence is that of a long one, so nothing moves from step to step.
StageLayout layOutStage(const Stage &stage, const QRectF &room, const Style &style);

// The type of the parts whose room depends on it.
QFont noteFont(const Style &style);
QFont problemFont(const Stage &stage, const Style &style);
QFont nameFont(const Style &style);

} // namespace gridstep
