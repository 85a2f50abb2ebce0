#include "ui/paint/overlays.h"

#include "ui/paint/text.h"
#include "ui/paint/tiles.h"

#include <QPainterPath>

namespace gridstep {

std::optional<QLineF> cropped(const QLineF &line, const QRectF &area)
{
    double enter = 0;
    double leave = 1;
    for (const auto &[pace, room] : {std::pair(-line.dx(), line.x1() - area.left()),
                                     {line.dx(), area.right() - line.x1()},
                                     {-line.dy(), line.y1() - area.top()},
                                     {line.dy(), area.bottom() - line.y1()}}) {
        if (pace < 0) {
            enter = std::max(enter, room / pace);
        } else if (pace > 0) {
            leave = std::min(leave, room / pace);
        } else if (room < 0) {
            return std::nullopt;
        }
    }
    return enter <= leave ? std::optional(QLineF(line.pointAt(enter), line.pointAt(leave)))
                          : std::nullopt;
}

namespace {

QPainterPath pathThrough(const QPolygonF &points, const QRectF &area)
{
    QPainterPath path;
    for (qsizetype i = 1; i < points.size(); ++i) {
        if (const auto line = cropped({points[i - 1], points[i]}, area)) {
            if (path.elementCount() == 0 || path.currentPosition() != line->p1()) {
                path.moveTo(line->p1());
            }
            path.lineTo(line->p2());
        }
    }
    return path;
}

} // namespace

/// From the rim of one token to the rim of another. It follows them as they slide.
QPolygonF Overlays::courseBetween(const std::array<Count, 2> &tokens, bool isBowed) const
{
    const QRectF from = plateOf(m_picture.tokens[tokens[0]]);
    const QRectF to = plateOf(m_picture.tokens[tokens[1]]);
    const QPointF span = to.center() - from.center();
    const double scale = m_view.camera.scale;
    const double length = std::max(1.0, std::hypot(span.x(), span.y()));
    const QPointF bow = QPointF(span.y(), -span.x()) / length
                        * (isBowed ? std::min(scale * 0.4 + length / 6, scale * 1.2) : 0);
    const bool isLoop = tokens[0] == tokens[1];
    const QPointF first = from.center() + (isLoop ? QPointF(scale, -scale) : span / 3 + bow);
    const QPointF second = to.center() + (isLoop ? QPointF(-scale, -scale) : bow - span / 3);
    const auto bezierAt = [&](double t) {
        const double u = 1 - t;
        return from.center() * (u * u * u) + first * (3 * u * u * t) + second * (3 * u * t * t)
               + to.center() * (t * t * t);
    };

    const auto covers = [](const QRectF &plate, QPointF point) {
        const double straight = (plate.width() - plate.height()) / 2;
        return std::hypot(std::max(0.0, std::abs(point.x() - plate.center().x()) - straight),
                          point.y() - plate.center().y())
               < plate.height() * 0.56;
    };
    constexpr int Pieces = 64;
    QPolygonF points;
    for (int i = 0; i <= Pieces; ++i) {
        const QPointF point = bezierAt(double(i) / Pieces);
        if (!covers(from, point) && !covers(to, point)) {
            points << point;
        }
    }
    // Each joint is slow to draw. A straight course keeps just enough for a label and a head.
    if (constexpr int Kept = 6; !isBowed && !isLoop && points.size() > Kept) {
        const QLineF line(points.front(), points.back());
        points.resize(Kept);
        for (int i = 0; i < Kept; ++i) {
            points[i] = line.pointAt(i / (Kept - 1.0));
        }
    }
    return points;
}

void Overlays::drawNumbers(const Ray &ray, const QColor &colour)
{
    const double radius = m_view.camera.scale * 0.27;
    for (int number = 1; radius >= 7 && number <= ray.numbered; ++number) {
        const QPointF at = m_view.toScreen(centreOf(ray.cells[number]));
        const bool isOnItsWay =
            ray.grows && m_progress < 0.6 && number + 1 == std::ssize(ray.cells);
        if (m_view.area.contains(at) && !isOnItsWay) {
            const QRectF disc(at - QPointF(radius, radius), QSizeF(radius, radius) * 2);
            drawRounded(m_painter, disc, radius, m_theme.card,
                        QPen(colour, std::max(1.5, radius / 7)));
            drawLine(m_painter, disc, QString::number(number),
                     Style{.em = radius}.sans(1.1, QFont::Bold), colour, Qt::AlignHCenter);
        }
    }
}

/// Close by, an arrow from each cell to the next. Further out, one line through them all.
void Overlays::drawChain(const Ray &ray)
{
    const double scale = m_view.camera.scale;
    const QColor colour = ray.role == Role::Ghost ? m_theme.muted : m_theme.text;
    QPolygonF points;
    for (const Cell cell : ray.cells) {
        points << m_view.toScreen(centreOf(cell));
    }
    if (scale < SmallestWithText) {
        const double width = scale < 8 && isRaster(m_painter) ? 0 : scale / 8;
        m_painter.strokePath(scale < 3 ? QPainterPath() : pathThrough(points, m_view.area),
                             QPen(colour, width));
        return;
    }
    const double head = std::min(scale * 0.2, 16.0) * (ray.role == Role::Ghost ? 0.75 : 1);
    for (qsizetype i = 1; i < points.size(); ++i) {
        const QLineF link(points[i - 1], points[i]);
        const QPointF way = (link.p2() - link.p1()) / std::max(link.length(), 1.0);
        const QPointF tail = link.p1() + way * scale * 0.3;
        const double grown = ray.grows && i + 1 == points.size() ? m_progress : 1;
        const QPointF tip =
            QLineF(tail + way * head, link.p2() - way * scale * 0.28).pointAt(grown);
        if (const auto shaft = cropped({tail, tip - way * head * 0.9}, m_view.area)) {
            m_painter.setPen(QPen(colour, head * 0.36, Qt::SolidLine, Qt::FlatCap));
            m_painter.drawLine(*shaft);
        }
        if (m_view.area.contains(tip)) {
            const QPointF across = QPointF(way.y(), -way.x()) * head * 0.55;
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(colour);
            m_painter.drawPolygon(
                QPolygonF({tip, tip - way * head + across, tip - way * head - across}));
        }
    }
}

void Overlays::drawRay(const Ray &ray)
{
    if (ray.isChain) {
        drawChain(ray);
        return;
    }
    QPolygonF points = ray.tokens ? courseBetween(*ray.tokens, ray.isBowed) : QPolygonF();
    for (std::size_t i = 0; i < ray.cells.size(); ++i) {
        const bool goesStraightOn =
            i > 0 && i + 2 < ray.cells.size()
            && ray.cells[i] - ray.cells[i - 1] == ray.cells[i + 1] - ray.cells[i];
        if (!goesStraightOn) {
            points << m_view.toScreen(centreOf(ray.cells[i]));
        }
    }
    if (points.size() < 2) {
        return;
    }
    if (ray.grows) {
        points.back() = QLineF(points[points.size() - 2], points.back()).pointAt(m_progress);
    }
    // A stretch of no length has no direction, and Qt takes seconds over a head that is not a
    // number.
    if (ray.hasHead && QLineF(points[points.size() - 2], points.back()).length() < 0.01) {
        return;
    }
    if (!ray.tokens && ray.role != Role::Path && ray.role != Role::Ghost) {
        // It starts and ends short of the centres, to leave what stands there in view.
        const auto shorten = [this](QPointF &end, QPointF inner) {
            const QLineF line(end, inner);
            end = line.pointAt(
                std::min(0.45, m_view.camera.scale * 0.42 / std::max(1.0, line.length())));
        };
        shorten(points.front(), points[1]);
        if (ray.numbered + 1 < std::ssize(ray.cells)) {
            shorten(points.back(), points[points.size() - 2]);
        }
    }

    QColor colour = m_theme[ray.role].line;
    const bool coversText = ray.role == Role::Path && m_picture.text && m_view.camera.scale >= 19;
    colour.setAlphaF(coversText ? 0.3F : 1);
    const bool isFaint = ray.role == Role::Ghost || ray.role == Role::Point;
    const double width = std::clamp(m_view.camera.scale * (ray.role == Role::Path ? 0.14 : 0.08),
                                    2.0, ray.tokens ? 5.0 : 9.0)
                         * (isFaint ? 0.6 : 1);
    if (ray.hasHead && m_view.area.contains(points.back())) {
        const QLineF last = QLineF(points[points.size() - 2], points.back()).unitVector();
        const QPointF way = (last.p2() - last.p1()) * (width * 2.2 + 6);
        const QPointF across(way.y() / 2, -way.x() / 2);
        const QPointF tip = points.back();
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        m_painter.drawPolygon(QPolygonF({tip, tip - way + across, tip - way - across}));
        while (points.size() > 1 && QLineF(points.back(), tip).length() < width * 2.2 + 6) {
            points.pop_back();
        }
        points << tip - way;
    }
    // In a crowd, the faint ones are hairlines, and so are those whose dots would be larger than
    // cells. They hide less, and are many times quicker.
    const bool isDotted = ray.role == Role::Bad;
    const bool isHairline =
        isRaster(m_painter)
        && ((isFaint && m_picture.rays.size() > 60) || (isDotted && m_view.camera.scale < 7));
    m_painter.setRenderHint(QPainter::Antialiasing, !isHairline || isFaint);
    const QPainterPath path = pathThrough(points, m_view.area);
    m_painter.strokePath(path, QPen(colour, isHairline ? 0 : width,
                                    isDotted && !isHairline ? Qt::DotLine : Qt::SolidLine,
                                    Qt::RoundCap, Qt::RoundJoin));
    m_painter.setRenderHint(QPainter::Antialiasing);
    drawNumbers(ray, colour);
    const QLineF span(points.front(), points.back());
    const bool isStraight = !ray.tokens && (span.dx() == 0 || span.dy() == 0);
    const QPointF middle = isStraight ? span.center() : points[points.size() * 2 / 5];
    if (!ray.label.isEmpty() && m_view.area.contains(middle)) {
        QPolygonF places({middle});
        for (const double share :
             ray.tokens ? QList<double>() : QList{0.5, 0.6, 0.3, 0.7, 0.2, 0.8}) {
            places << path.pointAtPercent(share);
        }
        m_rayLabels.push_back(
            {places, ray.label, isFaint ? m_theme.muted : m_theme[ray.role].line});
    }
}

void Overlays::drawRayLabels()
{
    const QFont font = m_style.sans(1.2, QFont::Bold);
    const double half = m_view.camera.scale / 2;
    for (const Label &label : m_rayLabels) {
        const QSizeF size = badgeSize(label.text, font);
        const auto covered = [&](QPointF at) {
            QRectF badge({}, size);
            badge.moveCenter(at);
            const QRectF reach = badge.adjusted(-half, -half, half, half);
            const auto tokens = std::ranges::count_if(m_picture.tokens, [&](const Token &token) {
                return reach.contains(placeOf(token));
            });
            return std::pair(tokens, m_bandLabels.intersects(badge.toRect()));
        };
        drawBadge(m_painter, *std::ranges::min_element(label.places, {}, covered), m_view.area,
                  label.text, font, m_theme.card, label.fill);
    }
}

} // namespace gridstep
