#include "ui/paint/cards.h"

#include "core/text/phrase.h"
#include "ui/paint/chips.h"
#include "ui/paint/face.h"
#include "ui/paint/text.h"

namespace gridstep {
namespace {

constexpr double HeadingEms = 2.2;
constexpr double FootEms = 0.6;
constexpr int Radius = 9;

QRectF padded(const QRectF &body, const Style &style)
{
    return body.adjusted(style.em, 0, -style.em, 0);
}

} // namespace

QRectF cardBody(const QRectF &rect, const Style &style)
{
    return rect.adjusted(1, HeadingEms * style.em, -1, -FootEms * style.em);
}

double cardOverhead(const Style &style)
{
    return (HeadingEms + FootEms) * style.em;
}

void drawBehindCard(QPainter &painter, const QRectF &rect, const Style &style)
{
    constexpr double High = Radius + 3;
    constexpr double Wide = 3;
    const QRectF outer = rect.adjusted(-1, -1, 1, 1);
    for (const double top : {outer.top(), outer.bottom() - High}) {
        painter.fillRect(QRectF(outer.left(), top, outer.width(), High), style.theme->window);
    }
    for (const double left : {outer.left(), outer.right() - Wide}) {
        painter.fillRect(QRectF(left, outer.top(), Wide, outer.height()), style.theme->window);
    }
}

QRectF drawCard(QPainter &painter, const QRectF &rect, const Style &style, const QString &title,
                const QString &detail)
{
    // Four round corners and a cross of plain rectangles are many times faster than one rounded
    // rectangle.

    const QRect whole = rect.toRect();
    const Theme &theme = *style.theme;
    for (const int top : {whole.top(), whole.bottom() - 2 * Radius}) {
        for (const int left : {whole.left(), whole.right() - 2 * Radius}) {
            drawRounded(painter, {left + 0.5, top + 0.5, 2.0 * Radius, 2.0 * Radius}, Radius,
                        theme.card, QPen(theme.border, 1));
        }
    }
    const QRect wide = whole.adjusted(0, Radius, 0, -Radius);
    painter.fillRect(wide, theme.card);
    for (const int x : {wide.left(), wide.right()}) {
        painter.fillRect(x, wide.top(), 1, wide.height(), theme.border);
    }
    const int length = whole.width() - 2 * Radius;
    for (const int y : {whole.top(), wide.bottom()}) {
        painter.fillRect(whole.left() + Radius, y, length, Radius + 1, theme.card);
    }
    for (const int y : {whole.top(), whole.bottom()}) {
        painter.fillRect(whole.left() + Radius, y, length, 1, theme.border);
    }

    if (!title.isEmpty()) {
        drawLine(painter,
                 padded({rect.left(), rect.top() + style.em * 0.3, rect.width(),
                         style.em * (HeadingEms - 0.3)},
                        style),
                 title.toUpper() + (detail.isEmpty() ? QString() : " · " + detail),
                 style.sans(0.8, QFont::Bold), theme.muted, Qt::AlignLeft, 0.85);
    }
    return cardBody(rect, style);
}

void drawVariables(QPainter &painter, const QRectF &body, const std::vector<Variable> &variables,
                   const Style &style)
{
    const QRectF room = padded(body, style);
    const double width = room.width() / double(std::max<std::size_t>(variables.size(), 1));
    for (std::size_t i = 0; i < variables.size(); ++i) {
        const QRectF name(room.left() + double(i) * width, room.top(), width - style.em * 0.7,
                          room.height() * 0.36);
        drawLine(painter, name, variables[i].name, style.mono(0.82), style.theme->muted);
        drawLine(painter, {name.bottomLeft(), QSizeF(name.width(), room.height() * 0.64)},
                 variables[i].value.isEmpty() ? "–" : variables[i].value,
                 style.sans(1.4, QFont::DemiBold), style.theme->text, Qt::AlignLeft, 0.45);
    }
}

void drawStructures(QPainter &painter, const QRectF &room, const std::vector<Structure> &structures,
                    const Style &style)
{
    const double gap = std::round(style.em * 0.5);
    const auto count = double(structures.size());
    const bool stacks = room.height() / count >= style.em * 5.5;
    const QPointF pitch = stacks ? QPointF(0, (room.height() + gap) / count)
                                 : QPointF((room.width() + gap) / count, 0);
    QRectF card(room.topLeft(), stacks ? QSizeF(room.width(), pitch.y() - gap)
                                       : QSizeF(pitch.x() - gap, room.height()));
    for (const Structure &structure : structures) {
        const QRectF body = drawCard(painter, card, style, structure.title, structure.detail);
        drawChips(painter, padded(body, style), structure, style);
        card.translate(pitch);
    }
}

void drawTally(QPainter &painter, const QRectF &rect, const Variable &tally, const Style &style)
{
    const QFont large = style.sans(std::min(2.1, rect.height() / style.em / 1.1), QFont::Bold);
    const double nameWidth =
        QFontMetricsF(style.sans()).horizontalAdvance(tally.name) + style.em * 0.6;
    const double width = std::min(QFontMetricsF(large).horizontalAdvance(tally.value),
                                  std::max(rect.width() - nameWidth, rect.width() * 0.65));
    drawLine(painter, {rect.topLeft(), QSizeF(width, rect.height())}, tally.value, large,
             style.theme->accent, Qt::AlignLeft, 0.35);
    drawLine(painter, rect.adjusted(width + (width > 0 ? style.em * 0.6 : 0), style.em * 0.6, 0, 0),
             tally.name, style.sans(), style.theme->muted);
}

void drawLegend(QPainter &painter, const QRectF &rect, const std::vector<LegendEntry> &legend,
                Style style, Art &art)
{
    const auto widthOf = [&style](const LegendEntry &entry) {
        return QFontMetricsF(style.sans(0.92)).horizontalAdvance(entry.text) + style.em * 2.8;
    };
    double total = 0;
    for (const LegendEntry &entry : legend) {
        total += widthOf(entry);
    }
    style.em = std::floor(style.em * std::clamp(rect.width() / total, 0.5, 1.0));
    double x = rect.left();
    for (const LegendEntry &entry : legend) {
        const double side = std::round(style.em * 1.45);
        drawFace(painter, {std::round(x), std::round(rect.center().y() - side / 2), side, side},
                 {entry.role, {}, entry.art}, *style.theme, art);
        drawLine(painter, {x + style.em * 1.8, rect.top(), widthOf(entry), rect.height()},
                 entry.text, style.sans(0.92), style.theme->muted);
        x += widthOf(entry);
    }
}

QString titleOf(const Method &method)
{
    return method.isFlawed() ? phrase("%1 (flawed)", method.label) : method.label;
}

QString workText(const Frame &frame)
{
    const QString touched = phrase("%1 touched", frame.cellsTouched);
    return frame.peakFrontier > 0 ? phrase("%1, peak frontier %2", touched, frame.peakFrontier)
                                  : touched;
}

} // namespace gridstep
