#include "ui/board/board_item.h"

#include "ui/paint/cards.h"
#include "ui/paint/text.h"

namespace gridstep {

void BoardItem::resize(const QSizeF &size)
{
    prepareGeometryChange();
    m_size = size;
}

void BoardItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
try {
    painter->setRenderHint(QPainter::Antialiasing);
    painter->save();
    painter->setClipRegion(QRegion(boundingRect().toRect()) - hiddenByCells(picture, view),
                           Qt::IntersectClip);
    painter->fillRect(boundingRect().adjusted(-1, -1, 1, 1), style.theme->card);
    painter->restore();
    if (showsFocus) {
        drawRounded(*painter, boundingRect().adjusted(1, 1, -1, -1), 9, {},
                    QPen(style.theme->accent, 2));
    }
    m_painter.paint(*painter, picture, view, style, live);
} catch (const std::bad_alloc &) {
    hasRunOutOfMemory = true;
}

} // namespace gridstep
