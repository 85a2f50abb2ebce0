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

/// The cells in view that the rulers number. They reach one that is wrong for being off the board.
Box ruledCells(const Picture &picture, const Viewport &view);

/// The coordinates to label: round ones at least `apart` cells from each other, and the focus.
std::vector<Coordinate> ticks(Coordinate low, Coordinate high, Coordinate origin, double apart,
                              std::optional<Coordinate> focus);

/// That of the columns, and then that of the rows.
QStringList namesOf(const Axes &axes);

} // namespace gridstep
