#include "ui/paint/overlays.h"

#include "ui/paint/text.h"
#include "ui/paint/tiles.h"

namespace gridstep {
namespace {

QRectF squareAt(QPointF centre, double side)
{
    return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

QRectF between(const QRectF &from, const QRectF &to, double share)
{
    return {from.topLeft() + (to.topLeft() - from.topLeft()) * share,
            from.bottomRight() + (to.bottomRight() - from.bottomRight()) * share};
}

} // namespace

QRectF Overlays::markRect(Cell cell) const
{
    return squareAt(m_view.toScreen(centreOf(cell)), std::max(m_view.camera.scale, 9.0));
}

QRectF Overlays::rectOf(const Band &band) const
{
    const QRectF cells =
        between(outlineOf(band.from.value_or(band.box)), outlineOf(band.box), m_progress);
    return m_view.toScreen(cells).intersected(m_view.area);
}

void Overlays::drawBands()
{
    for (const Band &band : m_picture.bands) {
        const QRectF rect = rectOf(band);
        if (rect.isEmpty()) {
            continue;
        }
        const Look &look = m_theme[band.role];
        QColor tint = look.afar;
        tint.setAlphaF(band.role == Role::Gap ? 0.42F : 0.2F);
        if (band.role != Role::Ground) {
            m_painter.fillRect(rect, tint);
        }
        if (m_view.camera.scale > 5 || band.role != Role::Gap) {
            const bool isFaint =
                band.role == Role::Gap || band.role == Role::Ground || band.role == Role::Done;
            m_painter.setPen(QPen(look.line, isFaint ? 1 : 2.5,
                                  band.role == Role::Gap || band.role == Role::Missed
                                      ? Qt::DashLine
                                      : Qt::SolidLine));
            m_painter.setBrush(Qt::NoBrush);
            m_painter.drawRect(rect);
        }
    }
    for (const Band &band : m_picture.bands) {
        drawLabel(band);
    }
}

void Overlays::drawLabel(const Band &band)
{
    const QRectF rect = rectOf(band);
    const double room = std::min(rect.width(), rect.height());
    if (band.label.isEmpty() || room < 20) {
        return;
    }
    const bool isUpright = rect.height() > 2 * rect.width();
    const QTransform turn =
        QTransform::fromTranslate(rect.center().x(), rect.center().y()).rotate(isUpright ? -90 : 0);
    const QSizeF size = isUpright ? rect.size().transposed() : rect.size();
    const QFont font = m_style.sans(std::min(1.1, room / m_style.em / 2), QFont::DemiBold);
    QRectF badge({}, badgeSize(band.label, font).boundedTo({size.width() - 8, size.height() * 2}));
    badge.moveCenter({});
    const auto isClear = [&] { return !m_bandLabels.intersects(turn.mapRect(badge).toRect()); };

    // Long bands cross each other, so a label takes the first clear place from one end.
    if (size.width() > 2 * size.height()) {
        badge.moveLeft(4 - size.width() / 2);
        while (!isClear() && badge.right() + 4 < size.width() / 2) {
            badge.translate(4, 0);
        }
    }
    if (!isClear()) {
        return;
    }
    m_bandLabels += turn.mapRect(badge).toRect();
    m_painter.save();
    m_painter.setTransform(turn, true);
    drawBadge(m_painter, badge.center(), badge, band.label, font, m_theme.text, m_theme.card);
    m_painter.restore();
}

Face Overlays::faceOf(Cell cell) const
{
    return m_picture.bounds.contains(cell)
               ? faceAt(m_picture, cell, m_picture.ground->at(cell), m_view.camera.scale)
               : Face{};
}

void Overlays::drawSpots()
{
    // A cell that has just joined the frontier swells into place.
    if (const auto cell = m_picture.focus; cell && m_progress < 1 && m_view.camera.scale > 12
                                           && m_picture.marks.at(*cell) == Role::Frontier
                                           && markRect(*cell).intersects(m_view.area)) {
        m_painter.fillRect(markRect(*cell), m_theme.card);
        drawFace(m_painter,
                 squareAt(markRect(*cell).center(), m_view.camera.scale * (0.4 + 0.6 * m_progress)),
                 faceOf(*cell), m_theme, m_art);
    }
    for (const Spot &spot : m_picture.spots) {
        if (!markRect(spot.cell).intersects(m_view.area)) {
            continue;
        }
        Face face = faceOf(spot.cell);
        face.role = spot.role;
        face.art = m_picture.art[int(spot.role)];
        if (!spot.label.isEmpty()) {
            face.text = {spot.label};
        }
        if (spot.role == Role::Guess && face.text.middle.isEmpty()) {
            face.text = {"?"};
        }
        drawFace(m_painter, markRect(spot.cell), face, m_theme, m_art);
    }
}

QRectF Overlays::plateOf(const Token &token) const
{
    QRectF plate =
        squareAt(placeOf(token),
                 std::max(token.size * m_view.camera.scale * (token.label.isEmpty() ? 0.86 : 1),
                          token.label.isEmpty() && token.size < 1 ? 4.0 : 11.0));
    if (token.label.size() > 1 && plate.height() > 14) {
        const double text = QFontMetricsF(Style{.em = plate.height()}.sans(0.4, QFont::Bold))
                                .horizontalAdvance(token.label.left(40));
        const double extra =
            std::clamp(text - plate.height() * 0.55, 0.0, plate.height() * 0.9) / 2;
        plate.adjust(-extra, 0, extra, 0);
    }
    return plate;
}

void Overlays::drawTokens()
{
    const double scale = m_view.camera.scale;
    const char *moverArt = m_picture.art[int(Role::Mover)];
    std::map<Role, QImage> stamps;
    for (const Token &token : m_picture.tokens) {
        const QPointF at = placeOf(token);
        const double margin = isRaster(m_painter) ? scale : 0;
        if (!m_view.area.adjusted(-margin, -margin, margin, margin).contains(at)) {
            continue;
        }
        const Look &look = m_theme[token.role];
        const bool isDrawing =
            moverArt != nullptr && (token.role == Role::Mover || token.role == Role::Ghost);
        if (token.role == Role::Start || token.role == Role::Goal) {
            drawFace(m_painter, plateOf(token), {token.role, {"S"}, m_picture.art[int(token.role)]},
                     m_theme, m_art);
        } else if (!isDrawing) {
            const QRectF plate = plateOf(token);
            // Far out the tokens overlap, and a rim would rub out its neighbours.
            drawRounded(
                m_painter, plate, plate.height() / (token.role == Role::Wrong ? 7 : 2), look.fill,
                scale >= 12 && plate.height() >= 11 ? QPen(m_theme.card, 2) : QPen(Qt::NoPen));
            if (plate.height() > 14) {
                drawLine(m_painter, plate.adjusted(3, 0, -3, 0), token.label,
                         Style{.em = plate.height()}.sans(token.label.size() > 1 ? 0.4 : 0.55,
                                                          QFont::Bold),
                         look.ink, Qt::AlignHCenter, 0.4);
            }
        } else if (scale < 12) {
            drawRounded(m_painter, squareAt(at, std::max(scale, 3.5)), scale, look.line);
        } else if (const QRectF rect = squareAt(at, scale); isRaster(m_painter) && scale < 40) {
            QImage &stamp = stamps[token.role];
            if (stamp.isNull()) {
                stamp = QImage((rect.size() * m_painter.device()->devicePixelRatioF()).toSize(),
                               QImage::Format_ARGB32_Premultiplied);
                stamp.fill(Qt::transparent);
                QPainter stamper(&stamp);
                m_art.draw(stamper, moverArt, look.line, stamp.rect());
            }
            m_painter.drawImage(rect, stamp);
        } else {
            m_art.draw(m_painter, moverArt, look.line, rect);
        }
        if (isDrawing && scale >= 22 && !token.label.isEmpty()) {
            drawBadge(m_painter, at + QPointF(scale, scale) * 0.33, m_view.area, token.label,
                      Style{.em = std::clamp(scale * 0.26, 10.0, 22.0)}.sans(1, QFont::Bold),
                      m_theme.card, token.role == Role::Mover ? look.line : m_theme.muted);
        }
    }
}

void Overlays::pointAt(Cell cell, const QColor &colour)
{
    const double width = std::clamp(m_view.camera.scale / 14, 2.0, 4.0);
    const QRectF rect =
        m_view.camera.scale < 9 ? squareAt(markRect(cell).center(), 15) : markRect(cell);
    if (!rect.intersects(m_view.area)) {
        return;
    }
    drawRounded(m_painter, rect, std::min(rect.width() / 8, 7.0), {}, QPen(colour, width));
}

bool Overlays::pointPastEdge(const Tag &tag, const QColor &colour)
{
    const QRectF &area = m_view.area;
    const QRectF cell = markRect(tag.cell);
    const QPointF at = cell.center();
    if (m_picture.bounds.contains(tag.cell) || area.contains(at)
        || !cell.adjusted(-4, -4, 4, 4).intersects(area)) {
        return false;
    }
    const QString down = at.y() < area.top() ? " ↑" : " ↓";
    const QString across = at.x() < area.left() ? "← " + tag.name : tag.name + " →";
    const Style style{.em = std::clamp(cell.height() * 0.24, m_style.em * 0.6, m_style.em)};
    drawBadge(m_painter, at, area,
              at.x() < area.left() || at.x() > area.right() ? across : tag.name + down,
              style.mono(1, QFont::Bold), m_theme.card, colour);
    return true;
}

void Overlays::drawTags()
{
    constexpr double SmallestType = 8;
    for (const Cell cell : m_picture.outlines) {
        const QRectF rect = markRect(cell).adjusted(2, 2, -2, -2);
        drawRounded(m_painter, rect, 4, {},
                    QPen(m_theme.accent, std::clamp(rect.width() / 18, 1.0, 3.0), Qt::DashLine));
    }
    const auto colourOf = [this](const Tag &tag) {
        return tag.cell == m_picture.focus ? m_theme.accent : m_theme.text;
    };
    for (const Tag &tag : m_picture.tags) {
        if (!pointPastEdge(tag, colourOf(tag))) {
            pointAt(tag.cell, colourOf(tag));
        }
    }
    QRegion taken;
    for (const Tag &tag : m_picture.tags) {
        const QRectF cell = markRect(tag.cell);
        // It lies along the top of its own cell, clear of the number in it, so it hides no other.
        // Only far out, where no cell has anything to read, does it stand above.
        const bool isInside = cell.width() >= 24;
        Style style{.em = isInside
                              ? std::min(std::max(cell.height() * 0.24, SmallestType), m_style.em)
                              : m_style.em * 0.8};
        QString name = (QStringList{tag.name} + tag.others).join(" · ");
        const auto widthOf = [&] { return advanceOf(name, style.mono(1, QFont::Bold)) + 4; };
        name = widthOf() > (isInside ? cell.width() : style.em * 14) ? tag.name : name;
        name = isInside && widthOf() > cell.width() ? name.remove(u' ') : name;
        QRectF badge(
            cell.topLeft(),
            QSizeF(isInside ? std::min(widthOf(), cell.width()) : widthOf(), style.em + 2));
        if (!isInside) {
            badge.moveBottomLeft(
                {std::min(cell.left(), m_view.area.right() - badge.width()), cell.top() - 3});
        }
        if (m_view.area.contains(cell.center())
            && (isInside || !taken.intersects(badge.toRect()))) {
            taken += badge.toRect();
            drawRounded(m_painter, badge, 3, colourOf(tag));
            drawLine(m_painter, badge, name, style.mono(1, QFont::Bold), m_theme.card,
                     Qt::AlignHCenter, 0.7);
        }
    }
}

} // namespace gridstep
