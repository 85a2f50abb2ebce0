#include "ui/paint/overlays.h"
#include "ui/paint/text.h"

// What stands beside the grid.
namespace gridstep {
namespace {

void drawMiniature(QPainter &painter, const QRectF &rect, const Miniature &board,
                   const Theme &theme)
{
    const double side = rect.width() / double(board.side);
    const auto squareOf = [&](Cell cell) {
        return QRectF(rect.topLeft() + centreOf(cell) * side, QSizeF(side, side));
    };
    painter.fillRect(rect, theme[board.isLit ? Role::Good : Role::Ground].fill);
    for (const Cell cell : side >= 6 ? Box::ofSize(board.side, board.side) : Box()) {
        if ((cell.x + cell.y) % 2 == 0) {
            painter.fillRect(squareOf(cell), theme[Role::GroundDark].fill);
        }
    }
    for (const Cell piece : board.pieces) {
        if (side >= 6) {
            drawRounded(painter, squareOf(piece).adjusted(side / 9, side / 9, -side / 9, -side / 9),
                        side / 2, theme.text);
        } else {
            painter.fillRect(squareOf(piece), theme.text);
        }
    }
    drawRounded(painter, rect, 0, {},
                board.isLit ? QPen(theme[Role::Good].line, 3) : QPen(theme[Role::Ghost].line, 1));
}

} // namespace

void Overlays::drawAsides()
{
    // SVG cannot clip, so what would stick out is left out.
    const QRectF room = m_view.area.adjusted(-3, -3, 3, 3);
    for (const Miniature &board : m_picture.miniatures) {
        if (const QRectF rect = m_view.toScreen(board.area); room.contains(rect)) {
            drawMiniature(m_painter, rect, board, m_theme);
        }
    }
    for (const Caption &caption : m_picture.captions) {
        const QFont font = m_style.sans(0.95, QFont::Medium);
        if (const QRectF rect = m_view.toScreen(caption.area);
            room.contains(rect) && advanceOf(caption.text, font) <= rect.width()
            && font.pixelSize() <= rect.height()) {
            drawLine(m_painter, rect, caption.text, font, m_theme.muted);
        }
    }
}

} // namespace gridstep
