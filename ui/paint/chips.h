#pragma once

#include "core/frame/frame.h"
#include "ui/paint/theme.h"

#include <QPainter>

namespace gridstep {

/// Draws a data structure's entries in rows, with a count of those that do not fit.
void drawChips(QPainter &painter, const QRectF &room, const Structure &structure,
               const Style &style);

/// The height that so many rows of its entries take.
double chipRowsHeight(const Structure &structure, int rows, const Style &style);
/// How many rows hold all its entries.
int chipRows(const Structure &structure, double width, const Style &style);

} // namespace gridstep
