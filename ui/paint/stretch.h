#pragma once

#include <QPainter>

namespace gridstep {

/// Draws an opaque image smoothly stretched over `whole`, as far as that lies in `area`.
///
/// `QPainter::drawImage` can do this too, but on pixels it takes twice as long, and that was the
/// largest part of a far-out frame.
void drawStretched(QPainter &painter, const QImage &image, const QRectF &whole, const QRectF &area);

} // namespace gridstep
