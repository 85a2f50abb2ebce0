#pragma once

#include "ui/paint/face.h"
#include "ui/paint/viewport.h"

#include <QPainter>

namespace gridstep {

/// Draws what lies on top of the cells, for one frame.
class Overlays
{
public:
    /// `progress` runs from 0 to 1 as things move into place.
    Overlays(QPainter &painter, const Picture &picture, const Viewport &view, const Style &style,
             Art &art, double progress)
        : m_painter(painter),
          m_picture(picture),
          m_view(view),
          m_style(style),
          m_theme(*style.theme),
          m_art(art),
          m_progress(progress)
    {}

    /// The rays of `swept` have come only a share of their way, and so has what they change.
    void drawBeacons(std::optional<Cell> swept, double share);
    /// A beacon that is not there yet, with its rays and what they would change.
    void drawGhost(Cell cell);
    void drawBands();
    void drawSpots();
    void drawRay(const Ray &ray);
    void drawTokens();
    /// Those of the rays drawn so far, each where it covers least.
    void drawRayLabels();
    /// The miniatures and the captions.
    void drawAsides();
    void drawTags();
    /// An outline around a cell.
    void pointAt(Cell cell, const QColor &colour);

private:
    /// A cell's rectangle, made large enough to see.
    QRectF markRect(Cell cell) const;
    QRectF rectOf(const Band &band) const;
    QPointF placeOf(const Token &token) const
    {
        return m_view.toScreen(token.from + (token.at - token.from) * m_progress);
    }
    /// Adds a beacon's rays, as far as they go in so many cells.
    void addRays(QList<QLineF> &lines, Cell from, double reach) const;
    Face faceOf(Cell cell) const;
    /// A marker just off the board may have no room to be drawn. Then its name points at it.
    bool pointPastEdge(const Tag &tag, const QColor &colour);
    QRectF plateOf(const Token &token) const;
    QPolygonF courseBetween(const std::array<Count, 2> &tokens, bool isBowed) const;
    void drawLabel(const Band &band);
    void drawNumbers(const Ray &ray, const QColor &colour);
    void drawChain(const Ray &ray);

    QPainter &m_painter;
    const Picture &m_picture;
    const Viewport &m_view;
    const Style &m_style;
    const Theme &m_theme;
    Art &m_art;
    double m_progress;
    struct Label
    {
        QPolygonF places; ///< The best first.
        QString text;
        QColor fill;
    };
    std::vector<Label> m_rayLabels;
    QRegion m_bandLabels;
};

/// The part of a line inside a rectangle (Liang–Barsky). SVG cannot clip, and Qt is slow to.
std::optional<QLineF> cropped(const QLineF &line, const QRectF &area);

} // namespace gridstep
