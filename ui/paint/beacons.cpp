// Pieces whose rays run all eight ways to the edge: as they stand, as they arrive, and as a ghost.

#include "core/grid/direction.h"
#include "ui/paint/board_painter.h"
#include "ui/paint/overlays.h"
#include "ui/paint/text.h"
#include "ui/paint/tiles.h"

namespace gridstep {

namespace {

/// How many cells a ray passes before it leaves the box.
Coordinate lengthOfRay(Cell from, Cell way, const Box &box)
{
    const auto room = [](Coordinate step, Coordinate behind, Coordinate ahead) {
        const Coordinate cells = step < 0 ? behind : ahead;
        return step == 0 ? FarthestCoordinate : cells;
    };
    return std::min(room(way.x, from.x - box.low.x, box.high.x - from.x),
                    room(way.y, from.y - box.low.y, box.high.y - from.y));
}

/// Thin ones are hairlines with hard edges, which are many times quicker to draw.
void strokeRays(QPainter &painter, const QList<QLineF> &lines, QPen pen, double scale)
{
    const bool isThin = scale < 12 && isRaster(painter);
    pen.setWidthF(isThin ? 0 : std::clamp(scale * 0.045, 1.0, 5.0));
    painter.setRenderHint(QPainter::Antialiasing, !isThin);
    painter.setPen(pen);
    painter.drawLines(lines);
    painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace

void Overlays::addRays(QList<QLineF> &lines, Cell from, double reach) const
{
    for (const Direction direction : AllDirections) {
        const Cell way = offsetOf(direction, true);
        const double length = std::min(reach, double(lengthOfRay(from, way, m_picture.bounds)));
        const auto at = [&](double cells) {
            return m_view.toScreen(centreOf(from) + centreOf(way) * cells);
        };
        if (const auto line = cropped({at(0.5), at(length)}, m_view.area); line && length > 0.5) {
            lines << *line;
        }
    }
}

void Overlays::drawBeacons(std::optional<Cell> swept, double share)
{
    const double scale = m_view.camera.scale;
    const auto whole = double(std::max(m_picture.bounds.width(), m_picture.bounds.height()));
    const double front = whole * share;
    QList<QLineF> lines;
    for (const Cell beacon : m_picture.beacons) {
        const bool isSweeping = beacon == swept && share < 1;
        // Where a cell is no wider than a line, the cells under a ray are that ray.
        if (isSweeping || scale >= 2) {
            addRays(lines, beacon, isSweeping ? front : whole);
        }
        for (const Spot &spot : isSweeping &&hasTiles(m_view.camera) && m_picture.effectOf
                                    ? m_picture.effectOf(beacon).taken
                                    : std::vector<Spot>()) {
            const Cell apart = spot.cell - beacon;
            if (double(std::max(std::abs(apart.x), std::abs(apart.y))) > front) {
                drawFace(m_painter, markRect(spot.cell), {spot.role}, m_theme, m_art);
            }
        }
    }
    if (lines.isEmpty()) {
        return;
    }
    const QColor colour = m_theme.beam;
    strokeRays(m_painter, lines, QPen(colour, 1, Qt::SolidLine, Qt::RoundCap), scale);
    for (const QLineF &line : scale >= 24 ? lines : QList<QLineF>()) {
        const QPointF radius = QPointF(1, 1) * std::min(scale * 0.07, 8.0);
        drawRounded(m_painter, {line.p2() - radius, line.p2() + radius}, radius.x(), colour);
    }
    for (const Cell beacon : m_picture.beacons) {
        if (hasTiles(m_view.camera) && markRect(beacon).intersects(m_view.area)) {
            drawFace(m_painter, m_view.rectOf(beacon), faceOf(beacon), m_theme, m_art);
        }
    }
}

void Overlays::drawGhost(Cell cell)
{
    const Role role = m_picture.roleAt(cell);
    const bool isClose = hasTiles(m_view.camera);
    // What would change is shown half way there.
    for (const Spot &spot : isClose ? m_picture.effectOf(cell).taken : std::vector<Spot>()) {
        m_painter.setOpacity(role == Role::Piece ? 0.4 : 0.7);
        drawFace(m_painter, m_view.rectOf(spot.cell),
                 {role == Role::Piece ? spot.role : Role::Ground}, m_theme, m_art);
    }
    m_painter.setOpacity(1);
    QList<QLineF> lines;
    addRays(lines, cell, double(FarthestCoordinate));
    strokeRays(m_painter, lines, QPen(m_theme.accent, 1, Qt::DotLine, Qt::RoundCap),
               m_view.camera.scale);
    if (const char *art = m_picture.art[int(Role::Piece)];
        isClose && role != Role::Piece && art != nullptr) {
        drawRounded(m_painter, m_view.rectOf(cell), 5, m_theme.accentWash);
        m_painter.setOpacity(0.65);
        m_art.draw(m_painter, art, m_theme.accent, m_view.rectOf(cell));
        m_painter.setOpacity(1);
    }
}

} // namespace gridstep
