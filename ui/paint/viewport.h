#pragma once

#include "core/grid/cell.h"

#include <QRectF>

namespace gridstep {

struct Camera
{
    QPointF centre;   ///< In cells, whose centres are at whole coordinates.
    double scale = 1; ///< Pixels a cell.

    /// The camera that just shows these cells in an area of that size, and the way back.
    static Camera showing(const QRectF &cells, const QSizeF &area)
    {
        return {cells.center(),
                std::min(area.width() / cells.width(), area.height() / cells.height())};
    }
    QRectF shown(const QSizeF &area) const
    {
        const QSizeF size = area / scale;
        return {centre - QPointF(size.width(), size.height()) / 2, size};
    }
};

inline QRectF outlineOf(const Box &box)
{
    return {double(box.low.x) - 0.5, double(box.low.y) - 0.5, double(box.width()),
            double(box.height())};
}

/// Maps cells to pixels. It works relative to the camera, so a coordinate of a trillion never
/// reaches Qt.
struct Viewport
{
    QRectF area;
    Camera camera;
    bool yUp = false;

    QPointF toScreen(QPointF at) const
    {
        return area.center() + flipped(at - camera.centre) * camera.scale;
    }
    QPointF toWorld(QPointF pixel) const
    {
        return camera.centre + flipped(pixel - area.center()) / camera.scale;
    }
    QPointF flipped(QPointF offset) const { return {offset.x(), yUp ? -offset.y() : offset.y()}; }
    QRectF toScreen(const QRectF &cells) const
    {
        return QRectF(toScreen(cells.topLeft()), toScreen(cells.bottomRight())).normalized();
    }
    QRectF rectOf(Cell cell) const { return toScreen(outlineOf(Box::around(cell))); }

    Cell cellAt(QPointF pixel) const
    {
        const auto nearest = [](double at) {
            return Coordinate(std::floor(
                std::clamp(at, -2.0 * FarthestCoordinate, 2.0 * FarthestCoordinate) + 0.5));
        };
        return {nearest(toWorld(pixel).x()), nearest(toWorld(pixel).y())};
    }
    /// The same without the cells that its edges cut.
    Viewport trimmed() const
    {
        const QPointF margin = QPointF(1, 1) * (camera.scale - 1);
        const Box whole =
            Viewport{area.adjusted(margin.x(), margin.y(), -margin.x(), -margin.y()), camera, yUp}
                .visible();
        const QRectF inside = toScreen(outlineOf(whole)).intersected(area);
        return {inside, {toWorld(inside.center()), camera.scale}, yUp};
    }
    Box visible() const
    {
        return Box::around(cellAt(area.topLeft())).united(Box::around(cellAt(area.bottomRight())));
    }
};

} // namespace gridstep
