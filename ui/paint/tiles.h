#pragma once

#include "ui/paint/face.h"
#include "ui/paint/viewport.h"

#include <QHash>
#include <QImage>

namespace gridstep {

/// Whether a painter makes pixels, and not SVG or PDF.
bool isRaster(const QPainter &painter);

/// Draws cells that are large enough for shapes. On a raster, each different face is drawn once
/// and then copied.
class Tiles
{
public:
    void draw(QPainter &painter, const Picture &picture, const Viewport &view, const Theme &theme,
              Art &art);

private:
    const QImage &stamp(const Face &face, double ratio, Art &art);

    QHash<Face, QImage> m_stamps;
    int m_side = 0; ///< Of a stamp, in device pixels.
    const Theme *m_theme = nullptr;
    QImage m_buffer; ///< Kept, so that no frame has to allocate one.
};

} // namespace gridstep
