#include "ui/paint/board_painter.h"

#include "ui/paint/overlays.h"
#include "ui/paint/rulers.h"
#include "ui/paint/shades.h"

#include <QPainter>

namespace gridstep {

bool hasTiles(const Camera &camera)
{
    constexpr double SmallestTile = 7;
    return camera.scale >= SmallestTile;
}

QRect hiddenByCells(const Picture &picture, const Viewport &view)
{
    const Box cells = view.visible().intersected(picture.bounds);
    if (!picture.ground || cells.isEmpty() || hasTiles(view.camera)) {
        return {};
    }
    return view.toScreen(outlineOf(cells)).intersected(view.area).toRect().adjusted(2, 2, -2, -2);
}

Camera fittedCamera(const Picture &picture, const QRectF &area, const Style &style)
{
    constexpr double LargestCellEms = 12;
    const double overhang =
        std::min(rulerOverhang(picture.axes, picture.extent, style), area.width() / 2);
    Camera camera = Camera::showing(outlineOf(picture.extent), area.size() - QSizeF(overhang, 0));
    camera.scale = std::min(camera.scale, LargestCellEms * style.em);
    // A whole number of pixels makes every gap between cells the same.
    camera.scale = camera.scale > 12 ? std::floor(camera.scale) : camera.scale;
    camera.centre.rx() -= overhang / 2 / camera.scale;
    return camera;
}

void drawOverlays(QPainter &painter, const Picture &picture, const Viewport &view,
                  const Style &style, Art &art, const Liveliness &live)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(view.area.adjusted(-3, -3, 3, 3).toAlignedRect(), Qt::IntersectClip);
    const auto pointed =
        live.pointed && picture.bounds.contains(*live.pointed) ? live.pointed : std::nullopt;
    Overlays overlays(painter, picture, view, style, art, live.progress);
    const bool hasGhost = pointed && live.explains && live.previews && picture.effectOf;
    overlays.drawBeacons(live.swept, live.sweep);
    if (hasGhost && live.sweep == 1) {
        overlays.drawGhost(*pointed);
    }
    overlays.drawBands();
    overlays.drawSpots();
    for (const Ray &ray : picture.rays) {
        overlays.drawRay(ray);
    }
    if (pointed && live.explains && !hasGhost && picture.raysAt) {
        for (const Ray &ray : picture.raysAt(*pointed)) {
            overlays.drawRay(ray);
        }
    }
    overlays.drawTokens();
    overlays.drawRayLabels();
    overlays.drawAsides();
    overlays.drawTags();
    if (picture.focus && picture.tags.empty()) {
        overlays.pointAt(*picture.focus, style.theme->text);
    }
    if (pointed && picture.explain) {
        overlays.pointAt(*pointed, style.theme->accent);
    }
    painter.restore();
}

void BoardPainter::paint(QPainter &painter, const Picture &picture, const Viewport &whole,
                         const Style &style, const Liveliness &live)
{
    constexpr double MostVectorCells = 22'000;
    const bool isEndless = whole.visible().intersected(picture.bounds) == whole.visible();
    const bool hasManyCells =
        std::min(whole.area.width(), whole.area.height()) > 4 * whole.camera.scale;
    const Viewport view = live.isAtRest && isEndless && hasManyCells && hasTiles(whole.camera)
                              ? whole.trimmed()
                              : whole;
    const Box cells = view.visible().intersected(picture.bounds);
    if (!picture.ground
        || view.visible().intersected(picture.bounds.united(picture.extent)).isEmpty()) {
        return;
    }

    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::LosslessImageRendering);
    painter.setClipRect(view.area.toAlignedRect(), Qt::IntersectClip);
    const bool hasShapes = isRaster(painter)
                               ? hasTiles(view.camera)
                               : double(cells.width()) * double(cells.height()) <= MostVectorCells
                                     && view.camera.scale > 2;
    if (hasShapes && !cells.isEmpty()) {
        m_shades = {}; // It would keep an old run in memory.
        m_tiles.draw(painter, picture, view, *style.theme, m_art);
    } else if (!cells.isEmpty()) {
        drawShades(painter, picture, view, *style.theme, m_shades);
    }
    painter.restore();
    drawOverlays(painter, picture, view, style, m_art, live);
    drawRulers(painter, picture, view, style);
}

} // namespace gridstep
