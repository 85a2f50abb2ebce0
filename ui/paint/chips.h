#pragma once

#include "core/frame/frame.h"
#include "ui/paint/theme.h"

#include <QPainter>

namespace gridstep {

/// Draws a data structure's entries in rows, with a count of those that do not fit.
void drawChips(QPainter &painter, const QRectF &room, const Structure &structure,
               const Style &style);

} // namespace gridstep
