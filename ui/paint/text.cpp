#include "ui/paint/text.h"

namespace gridstep {

void drawLine(QPainter &painter, const QRectF &rect, const QString &text, QFont font,
              const QColor &colour, Qt::Alignment alignment, double least)
{
    QString shown = text.left(400);
    // Numbers need no shaping, which is most of the cost of a short text.
    if (std::all_of(shown.cbegin(), shown.cend(), [](QChar c) { return c < u'A'; })) {
        font.setStyleStrategy(QFont::StyleStrategy(font.styleStrategy() | QFont::PreferNoShaping));
    }
    double width = QFontMetricsF(font).horizontalAdvance(shown);
    if (width > rect.width()) {
        font.setPixelSize(
            std::max(1, int(font.pixelSize() * std::max(least, rect.width() / width))));
        shown = QFontMetricsF(font).elidedText(shown, Qt::ElideRight, rect.width() + 2);
        width = QFontMetricsF(font).horizontalAdvance(shown);
    }
    const double share =
        alignment.testFlag(Qt::AlignHCenter) ? 0.5 : double(alignment.testFlag(Qt::AlignRight));
    painter.setFont(font);
    painter.setPen(colour);
    // Digits and capitals are centred, not the line with its room for descenders.
    painter.drawText(QPointF(rect.left() + (rect.width() - width) * share,
                             std::round(rect.center().y() + font.pixelSize() * 0.36)),
                     shown);
}

void drawParagraph(QPainter &painter, const QRectF &rect, const QString &text, QFont font,
                   const QColor &colour, Qt::Alignment alignment)
{
    constexpr int SmallestType = 9;
    const QString shown = text.left(1000);
    const int flags = int(alignment) | Qt::TextWordWrap;
    for (; font.pixelSize() > SmallestType; font.setPixelSize(font.pixelSize() * 9 / 10)) {
        const QSizeF size = QFontMetricsF(font).boundingRect(rect, flags, shown).size();
        if (size.height() <= rect.height() && size.width() <= rect.width()) {
            break;
        }
    }
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(rect, flags, shown);
}

void drawRounded(QPainter &painter, const QRectF &rect, double radius, const QColor &fill,
                 const QPen &pen)
{
    painter.setPen(pen);
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(rect, radius, radius);
}

void drawBadge(QPainter &painter, QPointF at, const QRectF &within, const QString &text,
               const QFont &font, const QColor &ink, const QColor &fill)
{
    const double em = font.pixelSize();
    QRectF rect(0, 0, std::min(QFontMetricsF(font).horizontalAdvance(text) + em, within.width()),
                em * 1.7);
    rect.moveCenter(at);
    rect.moveTo(std::max(within.left(), std::min(rect.left(), within.right() - rect.width())),
                std::max(within.top(), std::min(rect.top(), within.bottom() - rect.height())));
    drawRounded(painter, rect, em * 0.4, fill);
    drawLine(painter, rect.adjusted(em / 4, 0, -em / 4, 0), text, font, ink, Qt::AlignHCenter);
}

} // namespace gridstep
