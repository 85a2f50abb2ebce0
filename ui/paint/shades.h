#pragma once

#include "core/frame/picture.h"
#include "ui/paint/theme.h"
#include "ui/paint/viewport.h"

#include <QImage>

namespace gridstep {

/// Draws cells that are too small for shapes, as shades averaged over the cells of each pixel.
/// `buffer` is kept by the caller so that no frame has to allocate one.
void drawShades(QPainter &painter, const Picture &picture, const Viewport &view, const Theme &theme,
                QImage &buffer);

} // namespace gridstep
