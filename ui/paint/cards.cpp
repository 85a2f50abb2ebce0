#include "ui/paint/cards.h"

#include "core/text/phrase.h"
#include "ui/paint/face.h"
#include "ui/paint/text.h"
#include <numeric>

namespace gridstep {
namespace {

constexpr double HeadingEms = 2.2;
constexpr double FootEms = 0.6;
constexpr int Radius = 9;

QRectF padded(const QRectF &body, const Style &style)
{
    return body.adjusted(style.em, 0, -style.em, 0);
}

constexpr double LegendRowEms = 1.7;

double widthOf(const LegendEntry &entry, const Style &style)
{
    return advanceOf(entry.text, style.sans(0.92))
           + style.em * (entry.role == Role::None ? 0.8 : 2.5);
}

/// The legend's entries by row, with each row's width.
auto legendRows(const std::vector<LegendEntry> &legend, double width, const Style &style)
{
    std::vector<std::pair<std::vector<LegendEntry>, double>> rows(1);
    for (const LegendEntry &entry : legend) {
        if (rows.back().second + widthOf(entry, style) > width + style.em * 0.7
            && rows.back().second > 0) {
            rows.emplace_back();
        }
        rows.back().first.push_back(entry);
        rows.back().second += widthOf(entry, style);
    }
    return rows;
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

void drawHeading(QPainter &painter, const QRectF &rect, const QString &title, const QString &detail,
                 const Style &style)
{
    const QFont font = style.sans(0.8, QFont::Bold);
    QString text = title.toUpper();
    for (const QString &more : {detail, detail.section(", ", 0, 0)}) {
        if (!more.isEmpty() && advanceOf(text + " · " + more, font) <= rect.width()) {
            text += " · " + more;
            break;
        }
    }
    drawLine(painter, rect, text, font, style.theme->muted);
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
        drawHeading(painter,
                    padded({rect.left(), rect.top() + style.em * 0.3, rect.width(),
                            style.em * (HeadingEms - 0.3)},
                           style),
                    title, detail, style);
    }
    return cardBody(rect, style);
}

void drawVariables(QPainter &painter, const QRectF &body, const std::vector<Variable> &variables,
                   const Style &style)
{
    const QRectF room = padded(body, style);
    const double width =
        (room.width() + style.em * 0.7) / double(std::max<std::size_t>(variables.size(), 1));
    for (std::size_t i = 0; i < variables.size(); ++i) {
        const QRectF name(room.left() + double(i) * width, room.top(), width - style.em * 0.7,
                          room.height() * 0.4);
        drawLine(painter, name, variables[i].name, style.mono(0.82), style.theme->muted);
        drawLine(painter, {name.bottomLeft(), QSizeF(name.width(), room.height() * 0.6)},
                 variables[i].value.isEmpty() ? "–" : variables[i].value,
                 style.sans(1.4, QFont::DemiBold), style.theme->text, Qt::AlignLeft, 0.45);
    }
}

Links drawStructures(QPainter &painter, const QRectF &room,
                     const std::vector<Structure> &structures, const Style &style)
{
    const auto count = double(structures.size());
    const double heading = std::round(StructureHeadingEms * style.em);
    const bool stacks =
        room.height() / count >= heading + style.em * (hasColumn(structures) ? 5 : 2.2);
    const QPointF pitch =
        stacks ? QPointF(0, room.height() / count) : QPointF((room.width() + style.em) / count, 0);
    QRectF rect(room.topLeft(), stacks ? QSizeF(room.width(), pitch.y())
                                       : QSizeF(pitch.x() - style.em, room.height()));
    // Variables are wider than the calls beside them.
    const double extra = !stacks && count == 2 && structures.front().isOfVariables
                             ? std::round(room.width() * 0.11)
                             : 0;
    rect.adjust(0, 0, extra, 0);
    Links links;
    for (const Structure &structure : structures) {
        drawHeading(painter, {rect.topLeft(), QSizeF(rect.width(), heading)}, structure.title,
                    structure.detail, style);
        std::ranges::copy(drawChips(painter, rect.adjusted(0, heading, 0, 0), structure, style),
                          std::back_inserter(links));
        rect.translate(pitch);
        rect.adjust(extra, 0, -extra, 0);
    }
    return links;
}

double legendHeight(const std::vector<LegendEntry> &legend, double width, const Style &style)
{
    return double(legendRows(legend, width, style).size()) * std::round(LegendRowEms * style.em);
}

void drawLegend(QPainter &painter, const QRectF &rect, const std::vector<LegendEntry> &legend,
                Style style, Art &art, Qt::Alignment alignment)
{
    while (style.em > 6 && legendHeight(legend, rect.width(), style) > rect.height() + 1) {
        style.least = std::min(style.least, --style.em);
    }
    const auto rows = legendRows(legend, rect.width(), style);
    QRectF row(rect.topLeft(), QSizeF(rect.width(), rect.height() / double(rows.size())));
    for (const auto &[entries, width] : rows) {
        double x =
            rect.left()
            + (alignment == Qt::AlignHCenter ? (rect.width() - width + style.em * 0.7) / 2 : 0);
        for (const LegendEntry &entry : entries) {
            const double side = std::round(style.em * 1.4);
            const QRectF swatch(std::round(x), std::round(row.center().y() - side / 2), side, side);
            if (entry.role == Role::Ground) {
                drawRounded(painter, swatch, 3, style.theme->muted); // It is as pale as the window.
            }
            drawFace(painter, swatch, {entry.role, {}, entry.art}, *style.theme, art);
            drawLine(painter,
                     {x + (entry.role == Role::None ? 0 : style.em * 1.7), row.top(),
                      widthOf(entry, style), row.height()},
                     entry.text, style.sans(0.92), style.theme->muted);
            x += widthOf(entry, style);
        }
        row.translate(0, row.height());
    }
}

void drawTable(QPainter &painter, const QRectF &rect, const std::vector<QStringList> &rows,
               const Style &style)
{
    const auto fontOf = [&style](std::size_t row) {
        return row == 0 ? style.sans(0.9, QFont::Medium) : style.sans(1.15, QFont::DemiBold);
    };
    std::vector<double> widths(rows.front().size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (qsizetype column = 0; column < rows[row].size(); ++column) {
            widths[column] =
                std::max(widths[column], advanceOf(rows[row][column], fontOf(row)) + style.em);
        }
    }
    const double stretch = rect.width() / std::accumulate(widths.begin(), widths.end(), 0.0);
    QRectF cell(rect.topLeft(), QSizeF(0, rect.height() / double(rows.size())));
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (row > 0) {
            painter.fillRect(QRectF(rect.left(), std::round(cell.top()), rect.width(), 1),
                             style.theme->border);
        }
        for (qsizetype column = 0; column < rows[row].size(); ++column) {
            cell.setWidth(widths[column] * stretch);
            drawLine(painter, cell, rows[row][column], fontOf(row),
                     row == 0 ? style.theme->muted : style.theme->text,
                     column == 0 ? Qt::AlignLeft : Qt::AlignRight);
            cell.moveLeft(cell.right());
        }
        cell.moveTo(rect.left(), cell.bottom());
    }
}

QString titleOf(const Method &method)
{
    return method.isFlawed() ? phrase("%1 (flawed)", method.label) : method.label;
}

} // namespace gridstep
