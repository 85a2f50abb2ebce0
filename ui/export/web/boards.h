#pragma once

#include "core/kit/question.h"
#include "ui/export/web/films.h"
#include "ui/paint/board_painter.h"

namespace gridstep::web {

/// Gives the position of a run's step among those of the page.
using PositionOf = std::function<Count(Count step)>;

/// The room that a board's cells are drawn in. The browser scales it to the reader's screen.
struct Canvas
{
    QSizeF size;
    Style style;
    std::optional<QRectF> camera; ///< The cells in view. Unset to fit them all.

    /// Room of the right shape for these cells.
    static Canvas around(QSizeF cells, const Theme &theme);
    /// `all` holds the extents of the boards that share the camera.
    Viewport viewOf(const Picture &all) const;
};

/// The style that puts one rectangle in its place in another, whatever their size on the screen.
QString placeOf(const QRectF &inner, const QRectF &outer);

/// Has the painter draw pictures into a page.
class Boards
{
public:
    /// How one picture is to be drawn.
    struct Sitting
    {
        int lane = 0;
        Viewport view;
        Style style;
        double progress = 1;                ///< See `Liveliness`.
        const Question *question = nullptr; ///< If it takes cells, each in view can be picked.
        PositionOf positionOf;              ///< For a click on a miniature.
    };

    Boards(Markup &markup, const Theme &theme) : m_markup(markup), m_theme(theme), m_films(markup)
    {}

    Node board(Picture picture, const Sitting &sitting);
    Node swatch(const LegendEntry &entry);
    /// What pointing at a cell shows belongs to the input, so it is drawn once until this is
    /// called.
    void forgetInput() { m_pointers.clear(); }

    const QJsonArray &colours() const { return m_films.colours(); }
    /// The work so far on cells and pixels, in the measure of `Markup::work`.
    Count work() const { return m_cells / 20 + m_pixels / 260; }

private:
    Node face(const Face &face, double side);
    Node tiles(const Picture &picture, const Viewport &view);
    Node shades(const Picture &picture, const Sitting &sitting);
    Nodes overlays(const Picture &picture, const Sitting &sitting, Nodes *badges = nullptr);
    Node target(const QRectF &cells, const Viewport &view, QJsonObject attributes = {});
    Node asides(const Picture &picture, const Sitting &sitting);
    Node picks(const Picture &picture, const Sitting &sitting);
    Node pointers(const Picture &picture, const Sitting &sitting);

    Node ruler(Qt::Orientation orientation, const Picture &picture, const Viewport &view,
               qsizetype digits);
    Node withRulers(Nodes layers, const Picture &picture, const Viewport &view);

    Markup &m_markup;
    const Theme &m_theme;
    Art m_art;
    Films m_films;
    std::map<double, QHash<Face, Node>> m_faces;      ///< By their side.
    QHash<std::pair<double, Node>, Node> m_placed;    ///< Faces, by how far along a row they are.
    std::map<std::array<double, 3>, Node> m_pointers; ///< By the camera.
    Count m_cells = 0;
    Count m_pixels = 0;
};

/// The cells, rows or columns in view that can be picked in answer to a question.
Box choicesOf(const Question &question, const Picture &picture, const Viewport &view);

} // namespace gridstep::web
