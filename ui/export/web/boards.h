#pragma once

#include "core/kit/question.h"
#include "ui/export/web/markup.h"
#include "ui/paint/board_painter.h"

namespace gridstep::web {

/// Stands in a verdict for what the reader said.
constexpr QChar Said = QChar::ObjectReplacementCharacter;

/// The room that a board is drawn in. The browser scales it to the reader's screen.
struct Canvas
{
    QSizeF size;
    Style style;
    std::optional<QRectF> camera; ///< The cells in view. Unset to fit them all.

    /// Room of the right shape for these cells, with type that can be read on a phone.
    static Canvas around(QSizeF cells, const Theme &theme);
    /// `all` holds the extents of the boards that share the camera.
    Viewport viewOf(const Picture &all) const;
};

/// Has the painter draw pictures into a page.
class Boards
{
public:
    Boards(Markup &markup, const Theme &theme) : m_markup(markup), m_theme(theme) {}

    /// With a question about cells, each that is in view can be picked.
    Node board(const Picture &picture, const Viewport &view, const Canvas &canvas,
               const Question *question);
    Node swatch(const LegendEntry &entry);

    /// The work so far on cells and pixels, in the measure of `Markup::work`.
    Count work() const { return m_cells / 20 + m_pixels / 500; }

private:
    Node face(const Face &face, double side);
    Node tiles(const Picture &picture, const Viewport &view);
    Node shades(const Picture &picture, const Viewport &view, QSizeF whole);
    Node picks(const Picture &picture, const Viewport &view, const Style &style,
               const Question &question);

    Markup &m_markup;
    const Theme &m_theme;
    Art m_art;
    std::map<double, QHash<Face, Node>> m_faces;   ///< By their side.
    QHash<std::pair<double, Node>, Node> m_placed; ///< Faces, by how far along a row they are.
    Count m_cells = 0;
    Count m_pixels = 0;
};

} // namespace gridstep::web
