#pragma once

#include "core/frame/picture.h"
#include "ui/paint/kept_drawing.h"
#include "ui/paint/viewport.h"

#include <QPainter>

namespace gridstep {

/// Draws cells that are too small for shapes, as shades averaged over the cells of each pixel.
void drawShades(QPainter &painter, const Picture &picture, const Viewport &view, const Theme &theme,
                KeptDrawing &kept);

} // namespace gridstep
