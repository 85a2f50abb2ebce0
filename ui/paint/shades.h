#pragma once

#include "core/frame/picture.h"
#include "ui/paint/kept_drawing.h"
#include "ui/paint/viewport.h"

#include <QPainter>

namespace gridstep {

/// Draws cells that are too small for shapes, as shades averaged over the cells of each pixel.
void drawShades(QPainter &painter, const Picture &picture, const Viewport &view, const Theme &theme,
                KeptDrawing &kept);

/// The same shades as an image with a pixel for each patch of cells, and where that lies. It may
/// reach a little past the view.
struct Shades
{
    QImage image;
    QRectF place;
};
Shades shadesOf(const Picture &picture, const Viewport &view, const Theme &theme,
                double pixelRatio = 1);

} // namespace gridstep
