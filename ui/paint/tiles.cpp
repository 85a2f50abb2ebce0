#include "ui/paint/tiles.h"

#include "ui/paint/image.h"

#include <QPaintEngine>

#include <cstring>

namespace gridstep {

bool isRaster(const QPainter &painter)
{
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

const QImage &Tiles::stamp(const Face &face, double ratio, Art &art)
{
    QImage &image = m_stamps[face];
    if (image.isNull()) {
        image = newImage({m_side, m_side});
        image.fill(m_theme->card);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(ratio, ratio);
        // Half a pixel's gap on each side would blur. Shifted, it is a whole one on two sides.
        const double size = m_side / ratio;
        const double shift = size < 24 && !m_theme->gridLine.isValid() ? -0.5 : 0;
        drawFace(painter, {shift, shift, size, size}, face, *m_theme, art);
    }
    return image;
}

void Tiles::draw(QPainter &painter, const Picture &picture, const Viewport &view,
                 const Theme &theme, Art &art)
{
    constexpr double LargestStamp = 200;
    constexpr qsizetype MostStampedPixels = 3'000'000;
    if (!isRaster(painter) || view.camera.scale > LargestStamp) {
        // SVG has no clipping, so there a cell that would stick out is left out.
        const bool clips = painter.paintEngine()->type() != QPaintEngine::SVG;
        forEachFace(picture, view, [&](const Face &face, const QRectF &rect) {
            if (clips || view.area.adjusted(-2, -2, 2, 2).contains(rect)) {
                drawFace(painter, rect, face, theme, art);
            }
        });
        return;
    }

    const double ratio = painter.device()->devicePixelRatioF();
    const int side = int(view.camera.scale * ratio);
    if (side != m_side || &theme != m_theme || m_stamps.size() * side * side > MostStampedPixels) {
        m_stamps.clear();
    }
    m_side = side;
    m_theme = &theme;

    const QRect target = view.toScreen(outlineOf(view.visible().intersected(picture.bounds)))
                             .intersected(view.area)
                             .toAlignedRect();
    const QSize size = target.size() * ratio;
    if (size.isEmpty()) {
        return;
    }
    if (m_buffer.width() < size.width() || m_buffer.height() < size.height()) {
        m_buffer = newImage(size.expandedTo(m_buffer.size()));
    }
    auto *pixels = reinterpret_cast<QRgb *>(m_buffer.bits());
    QImage image(m_buffer.bits(), size.width(), size.height(), QImage::Format_RGB32);
    image.fill(theme.card);
    Face last;
    const QRgb *stamped = nullptr;
    forEachFace(picture, view, [&](const Face &face, const QRectF &rect) {
        if (stamped == nullptr || face != last) {
            last = face;
            stamped = reinterpret_cast<const QRgb *>(stamp(face, ratio, art).constBits());
        }
        const QPoint corner = ((rect.topLeft() - target.topLeft()) * ratio).toPoint();
        const int left = std::max(0, -corner.x());
        const int width = std::min(side, size.width() - corner.x()) - left;
        for (qsizetype y = std::max(0, -corner.y());
             width > 0 && y < std::min(side, size.height() - corner.y()); ++y) {
            std::memcpy(pixels + (corner.y() + y) * size.width() + corner.x() + left,
                        stamped + y * side + left, width * sizeof(QRgb));
        }
    });
    image.setDevicePixelRatio(ratio);
    painter.drawImage(target.topLeft(), image);
}

} // namespace gridstep
