#pragma once

#include "ui/paint/face.h"
#include "ui/paint/viewport.h"

#include <QHash>
#include <QImage>
#include <numeric>

namespace gridstep {

/// Calls `draw` with each visible cell's face and place.
template <class Draw>
void forEachFace(const Picture &picture, const Viewport &view, const Draw &draw)
{
    const Box cells = view.visible().intersected(picture.bounds);
    std::vector<Coordinate> columns(cells.width());
    std::iota(columns.begin(), columns.end(), cells.low.x);
    std::vector<Role> ground(columns.size());
    const Ground::RowReader read = picture.ground->rows(columns);
    for (Coordinate y = cells.low.y; y <= cells.high.y; ++y) {
        read(y, ground.data());
        QRectF rect = view.rectOf({cells.low.x, y});
        for (std::size_t i = 0; i < columns.size(); ++i, rect.translate(view.camera.scale, 0)) {
            draw(faceAt(picture, {columns[i], y}, ground[i], view.camera.scale), rect);
        }
    }
}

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
