#pragma once

#include "ui/paint/wide_pixel.h"

#include <QPainter>

#include <functional>

namespace gridstep {

/// Writes one line of an opaque image.
using LineSource = std::function<void(int line, WidePixel *out)>;

/// The device's pixels that a rectangle covers.
QRect pixelsOf(const QPainter &painter, const QRectF &rect);

/// Draws an image of that size smoothly stretched over `whole`, as far as that lies in `area`.
///
/// `QPainter::drawImage` does the same, but takes twice as long and needs the whole image in
/// memory. Here each line is made, stretched and drawn while it is in the cache.
void drawStretched(QPainter &painter, QSize size, const LineSource &fillLine, const QRectF &whole,
                   const QRectF &area);

} // namespace gridstep
