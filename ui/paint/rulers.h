#pragma once

#include "core/frame/picture.h"
#include "ui/paint/theme.h"
#include "ui/paint/viewport.h"

class QPainter;

namespace gridstep {

/// The part of a board's rectangle that is left for cells.
QRectF insideRulers(const QRectF &rect, const Style &style);

/// How much more than their usual room the left ruler's numbers need, for these rows.
double rulerOverhang(const Axes &axes, const Box &cells, const Style &style);

/// Draws coordinates along the left and the bottom. They hug a board that is smaller than the view.
void drawRulers(QPainter &painter, const Picture &picture, const Viewport &view,
                const Style &style);

} // namespace gridstep
