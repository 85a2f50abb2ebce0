#pragma once

#include "ui/paint/art.h"
#include "ui/paint/stage_layout.h"

#include "ui/paint/chips.h"
#include <QSet>

namespace gridstep {

/// A lane's breakpoints.
using Breakpoints = std::function<QSet<int>(int lane)>;

/// Draws all of a stage but its boards, on the window's colour.
Links drawStage(QPainter &painter, const Stage &stage, const StageLayout &layout, Art &art,
                const Breakpoints &breakpoints = {});

/// The type of a stage that fills a screen or a page.
Style styleForStage(const Theme &theme, QSizeF size);

} // namespace gridstep
