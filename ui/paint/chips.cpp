#include "ui/paint/chips.h"

#include "core/text/phrase.h"
#include "ui/paint/text.h"
#include "ui/paint/tiles.h"

namespace gridstep {
namespace {

double cornerOf(QSize size, Role role)
{
    return formOf(role).shape == Shape::Disc ? std::min(size.height() / 2.0, size.width() / 4.0)
                                             : 6;
}

/// The round patches behind chips of one size. Curves are slow, so on a screen each role's patch
/// is drawn once and then copied.
class ChipShapes
{
public:
    ChipShapes(QSize size, const Theme &theme) : m_size(size), m_theme(theme) {}

    void draw(QPainter &painter, QPointF corner, Role role)
    {
        if (!isRaster(painter) || painter.worldTransform().isScaling() || m_size.isEmpty()) {
            drawCurves(painter, corner, role);
            return;
        }
        const QPointF margin(2, 2); // For the outline.
        QImage &stamp = m_stamps[int(role)];
        if (stamp.isNull()) {
            const double ratio = painter.device()->devicePixelRatioF();
            stamp = QImage((m_size + QSize(4, 4)) * ratio, QImage::Format_ARGB32_Premultiplied);
            stamp.setDevicePixelRatio(ratio);
            stamp.fill(Qt::transparent);
            QPainter stamper(&stamp);
            stamper.setRenderHint(QPainter::Antialiasing);
            drawCurves(stamper, margin, role);
        }
        painter.drawImage(corner - margin, stamp);
    }

private:
    void drawCurves(QPainter &painter, QPointF corner, Role role) const
    {
        drawRounded(painter, {corner, m_size}, cornerOf(m_size, role), m_theme[role].fill,
                    m_theme.gridLine.isValid() ? QPen(m_theme.gridLine, 1) : QPen(Qt::NoPen));
    }

    QSize m_size;
    const Theme &m_theme;
    std::array<QImage, RoleCount> m_stamps;
};

QFont fontOf(const Style &style)
{
    return style.sans(0.92, QFont::DemiBold);
}

double gapOf(const Style &style)
{
    return std::round(style.em * 0.35);
}

bool hasDetails(const Structure &structure)
{
    return structure.columns != 1 && !structure.chips.empty()
           && !structure.chips.front().detail.isEmpty();
}

double pitchOf(const Structure &structure, const Style &style)
{
    const double type = fontOf(style).pixelSize();
    return std::round(type * (hasDetails(structure) ? 2.7 : 1.7)) + gapOf(style);
}

int columnsFor(const Structure &structure, double width, const Style &style)
{
    if (structure.columns > 0) {
        return structure.columns;
    }
    // Going by the length alone keeps the columns still as the digits change.
    QString longest = "0, 00";
    for (const Chip &chip : structure.chips) {
        longest = std::max({longest, chip.text, chip.detail},
                           [](const QString &a, const QString &b) { return a.size() < b.size(); });
    }
    const QFont font = fontOf(style);
    double text = double(longest.size()) * 0.54 * font.pixelSize();
    for (const Chip &chip : structure.chips) {
        // Letters differ more in width than digits do.
        const bool mayBeWidest =
            chip.text.size() + 2 >= longest.size()
            && std::ranges::any_of(chip.text, [](QChar each) { return each.isLetter(); });
        text = mayBeWidest ? std::max(text, advanceOf(chip.text, font)) : text;
    }
    return std::max(1, int((width + gapOf(style)) / (text + 0.8 * style.em + gapOf(style))));
}

void drawChipText(QPainter &painter, const QRectF &rect, const Chip &chip, const Style &style)
{
    const QColor &ink = (*style.theme)[chip.role].ink;
    const double half = chip.detail.isEmpty() ? 0 : rect.height() * 0.45;
    drawLine(painter, rect.adjusted(4, 0, -4, -half), chip.text, fontOf(style), ink,
             Qt::AlignHCenter);
    if (half > 0) {
        drawLine(painter, rect.adjusted(4, half, -4, 0), chip.detail, style.sans(0.85), ink,
                 Qt::AlignHCenter);
    }
}

double pitchInColumn(const Style &style)
{
    return std::round(fontOf(style).pixelSize() * 1.45) + std::round(style.em * 0.2);
}

void drawCall(QPainter &painter, const QRectF &row, const Chip &call, const Style &style)
{
    const Look &look = (*style.theme)[call.role];
    const QRectF text = row.adjusted(style.em / 2, 0, -style.em / 2, 0);
    const QFont wide = style.mono(0.92, QFont::Bold);
    const QFont font = advanceOf(call.text, wide) <= text.width() ? wide : fontOf(style);
    drawRounded(painter, row, 5, look.fill,
                style.theme->gridLine.isValid() ? QPen(style.theme->gridLine, 1) : QPen(Qt::NoPen));
    drawLine(painter, text, call.text, font, look.ink);
    if (advanceOf(call.text, font) + advanceOf(call.detail, style.sans(0.88)) + style.em / 2
        <= text.width()) {
        drawLine(painter, text, call.detail, style.sans(0.88), look.ink, Qt::AlignRight);
    }
}

/// Its swatch is hollow while it is hidden, and its row is lit if the step changed it.
void drawVariable(QPainter &painter, const QRectF &row, const Chip &variable, const Style &style)
{
    const Theme &theme = *style.theme;
    const QFont font = style.mono(0.92, QFont::Bold);
    const double side = std::round(style.em * 0.9);
    if (variable.isRinged) {
        drawRounded(painter, row.adjusted(-4, 0, 4, 0), 5, theme.litLine);
    }
    if (!variable.variable.isEmpty()) {
        drawRounded(painter, {row.left(), std::round(row.center().y() - side / 2), side, side},
                    variable.role == Role::Frontier ? side / 2 : 3, theme[variable.role].fill,
                    QPen(theme[Role::Ghost].line, 1));
    }
    QRectF text = row.adjusted(side + style.em * 0.45, 0, 0, 0);
    const double name = std::min(advanceOf(variable.text, font) + 1, text.width() * 0.6);
    drawLine(painter, {text.topLeft(), QSizeF(name, text.height())}, variable.text, font,
             theme.text, Qt::AlignLeft, 1);
    drawLine(painter, text.adjusted(name + style.em * 0.3, 0, 0, 0), "= " + variable.detail,
             style.sans(0.92), theme.text, Qt::AlignLeft, 1);
}

/// Short ones share a row. Where not all fit, those that the step changed are sure of a place.
Links drawVariableRows(QPainter &painter, const QRectF &room, const Structure &list,
                       const Style &style)
{
    const double pitch = pitchInColumn(style);
    const int rows = std::max(1, int((room.height() + style.em * 0.3) / pitch));
    const int across = std::clamp(int(room.width() / (style.em * 10)), 1, 4);
    const double width = (room.width() + style.em) / across;
    const auto placesOf = [&](const std::vector<Chip> &chips) {
        std::vector<QRectF> places;
        int used = 0;
        for (const Chip &chip : chips) {
            const double need = advanceOf(chip.text, style.mono(0.92))
                                + advanceOf(chip.detail, style.sans(0.92)) + style.em * 4;
            const int span = std::min(int(need / width) + 1, across);
            used += used % across + span > across ? across - used % across : 0;
            const int row = used / across;
            if (row >= rows) {
                break;
            }
            places.emplace_back(std::round(room.left() + used % across * width),
                                std::round(room.top()) + row * pitch, span * width - style.em,
                                pitch - std::round(style.em * 0.2));
            used += span;
        }
        return places;
    };
    std::vector<Chip> chips = list.chips;
    if (const auto unseen = chips.begin() + std::ssize(placesOf(chips));
        std::any_of(unseen, chips.end(), std::mem_fn(&Chip::isRinged))) {
        std::ranges::stable_partition(chips, &Chip::isRinged);
    }
    Links links;
    const std::vector<QRectF> places = placesOf(chips);
    for (std::size_t index = 0; index < places.size(); ++index) {
        drawVariable(painter, places[index], chips[index], style);
        // The name shows or hides it, and the value opens.
        QRectF name = places[index];
        name.setWidth(std::min(advanceOf(chips[index].text, style.mono(0.92)) + style.em * 1.6,
                               name.width() * 0.65));
        if (!chips[index].variable.isEmpty()) {
            links.push_back({.rect = name, .variable = chips[index].variable});
        }
        links.push_back({.rect = places[index], .variable = chips[index].text, .opens = true});
    }
    if (places.size() < chips.size() && room.width() > style.em * 13) {
        // It stands at the end of the heading.
        drawLine(painter, {room.left(), room.top() - style.em * 1.6, room.width(), style.em * 1.4},
                 phrase("%1 more", std::ssize(chips) - std::ssize(places)), style.sans(0.8),
                 style.theme->muted, Qt::AlignRight);
    }
    return links;
}

/// A row for each call. Where there are rows to spare, the last counts those that do not fit.
Links drawCalls(QPainter &painter, const QRectF &room, const Structure &stack, const Style &style)
{
    const double gap = std::round(style.em * 0.2);
    const double pitch = pitchInColumn(style);
    const Count places = std::max<Count>(1, Count((room.height() + gap + 0.5) / pitch));
    const Count all = std::ssize(stack.chips) + stack.more;
    const Count shown =
        std::min<Count>(std::ssize(stack.chips), all > places && places > 4 ? places - 1 : places);
    QRectF row(room.topLeft().toPoint(),
               QSizeF(std::floor(std::min(room.width(), style.em * 30)), pitch - gap));
    Links links;
    for (const Chip &call : std::span(stack.chips).first(shown)) {
        drawCall(painter, row, call, style);
        if (call.step || call.depth > 0) {
            links.push_back({.rect = row, .step = call.step.value_or(0), .depth = call.depth});
        }
        row.translate(0, pitch);
    }
    if (shown < std::min(all, places)) {
        drawLine(painter, row, phrase("%1 more", all - shown), style.sans(0.88), style.theme->muted,
                 Qt::AlignHCenter);
    }
    return links;
}

} // namespace

const Link *linkAt(const Links &links, QPointF point)
{
    const auto found = std::ranges::find_if(
        links, [point](const Link &link) { return link.rect.contains(point); });
    return found == links.end() ? nullptr : &*found;
}

double chipRowsHeight(const Structure &structure, int rows, const Style &style)
{
    if (structure.columns == 1) {
        return rows * pitchInColumn(style);
    }
    return rows
               * (structure.columns > 0 ? std::ceil(fontOf(style).pixelSize() * 1.2) + gapOf(style)
                                        : pitchOf(structure, style))
           - gapOf(style);
}

int chipRows(const Structure &structure, double width, const Style &style)
{
    const int columns = columnsFor(structure, width, style);
    return (int(structure.chips.size()) + int(structure.more > 0) + columns - 1) / columns;
}

Links drawChips(QPainter &painter, const QRectF &room, const Structure &structure,
                const Style &style)
{
    if (structure.columns == 1) {
        return (structure.isOfVariables ? drawVariableRows : drawCalls)(painter, room, structure,
                                                                        style);
    }
    // A table with a row missing would mislead, so it shrinks instead.
    if (structure.columns > 1 && style.em > 8
        && chipRowsHeight(structure, chipRows(structure, room.width(), style), style)
               > room.height() + 0.5) {
        return drawChips(painter, room, structure, {style.theme, style.em - 1});
    }
    const double gap = gapOf(style);
    const int columns = columnsFor(structure, room.width(), style);
    const double pitch =
        structure.columns > 0
            ? std::clamp((room.height() + gap)
                             / std::max(chipRows(structure, room.width(), style), 1),
                         chipRowsHeight(structure, 1, style) + gap, style.em * 3.3)
            : pitchOf(structure, style);
    const Count places = Count((room.height() + gap + 0.5) / pitch) * columns;
    const bool overflows = std::ssize(structure.chips) + structure.more
                           > std::min<Count>(places, std::ssize(structure.chips));
    const Count shown =
        std::min<Count>(std::ssize(structure.chips), overflows ? places - 1 : places);
    const double width = (room.width() + gap) / columns;
    const QSize size(int(width - gap), int(pitch - gap));
    ChipShapes shapes(size, *style.theme);
    for (Count i = 0; i < shown + (overflows ? 1 : 0); ++i) {
        const Cell place = Box::ofSize(columns, places).cellAt(i);
        const QRectF rect(
            QPointF(room.left() + double(place.x) * width, room.top() + double(place.y) * pitch)
                .toPoint(),
            size);
        if (i == shown) {
            const QString more =
                phrase("%1 more", std::ssize(structure.chips) + structure.more - shown);
            const bool fits = advanceOf(more, style.sans(0.92)) <= rect.width() + gap;
            drawLine(painter, rect.adjusted(-gap / 2, 0, gap / 2, 0), fits ? more : "…",
                     style.sans(0.92), style.theme->muted, Qt::AlignHCenter);
        } else if (const Chip &chip = structure.chips[i]; !chip.text.isEmpty()) {
            shapes.draw(painter, rect.topLeft(), chip.role);
            if (chip.isRinged) {
                drawRounded(painter, rect.adjusted(1, 1, -1, -1), cornerOf(size, chip.role), {},
                            QPen(style.theme->text, 2));
            }
            drawChipText(painter, rect, chip, style);
        }
    }
    return {};
}

} // namespace gridstep
