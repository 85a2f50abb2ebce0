#include "ui/paint/text.h"

#include "core/input/limits.h"
#include "core/text/phrase.h"
#include "ui/paint/typesetter.h"

#include <QPaintEngine>
#include <QTextLayout>

namespace gridstep {
namespace {

/// Puts a layout's text on one line. Shaping is the slow part, and a layout does it once for both
/// measuring and drawing.
QTextLine shapeLine(QTextLayout &layout, const QString &text, const QFont &font)
{
    layout.setText(text);
    layout.setFont(font);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    return line;
}

/// Breaks a layout's text into lines, never inside a tie that has room, and returns the room that
/// they take.
QSizeF wrap(QTextLayout &layout, double width)
{
    QSizeF size(0, 0);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        const int end = line.textStart() + line.textLength();
        for (const auto &[from, to] : end < layout.text().size() ? tiesIn(layout.text()) : Ties()) {
            if (line.textStart() < from && from < end && end < to) {
                line.setNumColumns(int(from) - line.textStart() - 1, width);
            }
        }
        line.setPosition({0, std::ceil(size.height())});
        size = {std::max(size.width(), line.naturalTextWidth()),
                line.y() + line.ascent() + line.descent()};
    }
    layout.endLayout();
    return size;
}

} // namespace

bool isInClip(const QPainter &painter, const QRectF &rect)
{
    return !painter.hasClipping() || painter.clipRegion().intersects(rect.toAlignedRect());
}

void drawLine(QPainter &painter, const QRectF &rect, const QString &text, QFont font,
              const QColor &colour, Qt::Alignment alignment, double least)
{
    const QString shown = text.left(400);
    // Numbers need no shaping, which is most of the cost of a short text.
    if (std::all_of(shown.cbegin(), shown.cend(), [](QChar c) { return c < u'A'; })) {
        font.setStyleStrategy(QFont::StyleStrategy(font.styleStrategy() | QFont::PreferNoShaping));
    }
    QTextLayout layout;
    QTextLine line = shapeLine(layout, shown, font);
    if (const double width = line.horizontalAdvance(); width > rect.width()) {
        font.setPixelSize(
            std::max(1, int(font.pixelSize() * std::max(least, rect.width() / width))));
        line = shapeLine(
            layout, QFontMetricsF(font).elidedText(shown, Qt::ElideRight, rect.width() + 2), font);
    }
    const double share =
        alignment.testFlag(Qt::AlignHCenter) ? 0.5 : double(alignment.testFlag(Qt::AlignRight));
    if (auto *setter = dynamic_cast<Typesetter *>(painter.paintEngine())) {
        setter->setLine({layout.text(), font, colour, line.horizontalAdvance(), rect, share});
        return;
    }
    // Digits and capitals are centred, not the line with its room for descenders.
    const double baseline = std::round(rect.center().y() + font.pixelSize() * 0.36);
    painter.setPen(colour);
    line.draw(&painter, {rect.left() + (rect.width() - line.horizontalAdvance()) * share,
                         baseline - line.ascent()});
}

double drawParagraph(QPainter &painter, const QRectF &rect, const QString &text, QFont font,
                     const QColor &colour, Qt::Alignment alignment)
{
    constexpr int SmallestType = 9;
    QTextLayout layout(text.left(limits::SlideCharacters).replace(u'\n', QChar::LineSeparator),
                       font);
    layout.setTextOption(QTextOption(alignment));
    layout.setCacheEnabled(true);
    QSizeF size = wrap(layout, rect.width());
    const auto fits = [&] {
        return size.height() <= rect.height() && size.width() <= rect.width();
    };
    while (!fits() && font.pixelSize() > SmallestType) {
        font.setPixelSize(font.pixelSize() - 1 - font.pixelSize() / 40);
        layout.setFont(font);
        size = wrap(layout, rect.width());
    }

    const double share =
        alignment.testFlag(Qt::AlignVCenter) ? 0.5 : double(alignment.testFlag(Qt::AlignBottom));
    painter.save();
    if (!fits()) {
        painter.setClipRect(rect, Qt::IntersectClip);
    }
    painter.setPen(colour);
    layout.draw(&painter, {rect.left(), rect.top() + (rect.height() - size.height()) * share});
    painter.restore();
    return size.width();
}

double paragraphHeight(const QString &text, const QFont &font, double width)
{
    QTextLayout layout(text.left(limits::SlideCharacters).replace(u'\n', QChar::LineSeparator),
                       font);
    return std::ceil(wrap(layout, width).height());
}

double advanceOf(const QString &text, const QFont &font)
{
    return QFontMetricsF(font).horizontalAdvance(text.left(400));
}

void drawRounded(QPainter &painter, const QRectF &rect, double radius, const QColor &fill,
                 const QPen &pen)
{
    painter.setPen(pen);
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(rect, radius, radius);
}

QSizeF badgeSize(const QString &text, const QFont &font)
{
    return {advanceOf(text, font) + font.pixelSize(), font.pixelSize() * 1.7};
}

void drawBadge(QPainter &painter, QPointF at, const QRectF &within, const QString &text,
               const QFont &font, const QColor &ink, const QColor &fill)
{
    const double em = font.pixelSize();
    QRectF rect({}, badgeSize(text, font).boundedTo({within.width(), 2 * em}));
    rect.moveCenter(at);
    rect.moveTo(std::max(within.left(), std::min(rect.left(), within.right() - rect.width())),
                std::max(within.top(), std::min(rect.top(), within.bottom() - rect.height())));
    drawRounded(painter, rect, em * 0.4, fill);
    drawLine(painter, rect.adjusted(em / 4, 0, -em / 4, 0), text, font, ink, Qt::AlignHCenter);
}

} // namespace gridstep
