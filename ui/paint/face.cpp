#include "ui/paint/face.h"

#include "ui/paint/text.h"

#include <QHash>

namespace gridstep {
namespace {

constexpr double SmallestWithArt = 11;

constexpr double SmallestWithCorners = 52;

void drawShape(QPainter &painter, const QRectF &rect, Shape shape, const Look &look,
               const Theme &theme)
{
    const double size = rect.width();
    const QPen outline = theme.gridLine.isValid() && size > SmallestWithArt
                             ? QPen(theme.gridLine, 0.8)
                             : QPen(Qt::NoPen);
    painter.setPen(outline);
    painter.setBrush(look.fill);
    if (shape == Shape::Disc) {
        painter.drawEllipse(rect);
    } else if (shape == Shape::Octagon) {
        const QRectF in = rect.adjusted(size / 5, size / 5, -size / 5, -size / 5);
        painter.drawPolygon(QPolygonF({{in.left(), rect.top()},
                                       {in.right(), rect.top()},
                                       {rect.right(), in.top()},
                                       {rect.right(), in.bottom()},
                                       {in.right(), rect.bottom()},
                                       {in.left(), rect.bottom()},
                                       {rect.left(), in.bottom()},
                                       {rect.left(), in.top()}}));
    } else if (shape == Shape::Framed) {
        const double width = std::max(1.0, size / 18);
        drawRounded(painter, rect.adjusted(width / 2, width / 2, -width / 2, -width / 2), size / 6,
                    look.fill, QPen(look.line, width));
    } else {
        drawRounded(painter, rect, std::min(size / 10, 6.0), look.fill, outline);
    }
    if (const double fold = std::min(size * 0.3, 10 + size / 10);
        shape == Shape::Folded && size >= SmallestWithText) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(look.line);
        painter.drawPolygon(QPolygonF({rect.bottomRight(), rect.bottomRight() - QPointF(fold, 0),
                                       rect.bottomRight() - QPointF(0, fold)}));
    }
}

void drawPointer(QPainter &painter, const QRectF &rect, Cell pointer, const QColor &colour)
{
    const QPointF way =
        centreOf(pointer) / std::hypot(double(pointer.x), double(pointer.y)) * rect.width();
    const QPointF across(-way.y(), way.x());
    const QPointF tip = rect.center() + way * 0.47;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(
        QPolygonF({tip, tip - way * 0.12 + across * 0.1, tip - way * 0.12 - across * 0.1}));
}

void drawText(QPainter &painter, const QRectF &rect, const Face &face, const QColor &ink)
{
    const double size = rect.width();
    const Style style{.em = std::min(size, 20 + size / 2)};
    const bool isLit = face.role == Role::Current || face.role == Role::Frontier
                       || face.role == Role::Guess || face.role == Role::Start
                       || face.role == Role::Mine;
    const bool hasCorners = !face.text.topLeft.isEmpty();
    const double inset = face.text.pointer == Cell{} ? size / 16 : size / 7;
    if (!face.text.middle.isEmpty()) {
        drawLine(painter, rect.adjusted(inset, hasCorners ? size / 5 : 0, -inset, 0),
                 face.text.middle,
                 style.sans(hasCorners ? 0.36 : 0.46, isLit ? QFont::Bold : QFont::Medium), ink,
                 Qt::AlignHCenter, 0.3);
    }
    if (hasCorners) {
        drawLine(painter, {rect.left() + size / 10, rect.top() + size * 0.2, size * 0.8, size / 5},
                 face.text.topLeft + "  " + face.text.topRight, style.sans(0.2), ink,
                 Qt::AlignHCenter);
    }
    if (face.text.pointer != Cell{}) {
        drawPointer(painter, rect, face.text.pointer, ink);
    }
}

} // namespace

std::size_t qHash(const Face &face, std::size_t seed)
{
    const std::size_t plain = seed + std::size_t(face.role) * 1021
                              + std::size_t(face.text.pointer.x * 3 + face.text.pointer.y) * 31;
    return face.text.middle.isEmpty() ? plain
                                      : qHash(face.text.middle, plain) ^ qHash(face.text.topLeft);
}

Face faceAt(const Picture &picture, Cell cell, Role ground, double size)
{
    const Role mark = picture.marks.at(cell);
    Face face{mark == Role::None ? ground : mark};
    face.art = picture.art[int(face.role)];
    if (picture.art[int(ground)] != nullptr && !formOf(ground).hidesText) {
        face.ground = ground;
        face.groundArt = picture.art[int(ground)];
    }
    if (ground >= Role::Paint && ground < Role::Sand && formOf(face.role).shape == Shape::Disc) {
        face.ground = ground;
    }
    if (picture.text && size >= SmallestWithText) {
        face.text = picture.text(cell, size >= SmallestWithCorners);
    }
    if (picture.axes.yUp) {
        face.text.pointer.y = -face.text.pointer.y;
    }
    return face;
}

void drawFace(QPainter &painter, const QRectF &cell, const Face &face, const Theme &theme, Art &art)
{
    if (face.role == Role::None) {
        return;
    }
    const double gap = theme.gridLine.isValid() || cell.width() < 24 ? 0.5 : 1;
    QRectF rect = cell.adjusted(gap, gap, -gap, -gap);
    // A colour that a lesson has chosen stays in view round a disc.
    if (face.ground != Role::None && face.groundArt == nullptr
        && formOf(face.role).shape == Shape::Disc) {
        drawShape(painter, rect, Shape::Tile, theme[face.ground], theme);
        const double inset = rect.width() / 7;
        rect.adjust(inset, inset, -inset, -inset);
    }
    Form form = formOf(face.role);
    form.art = face.art != nullptr ? face.art : form.art;
    // A number takes the place of a drawing that would lie under it.
    const bool isUnderText = !form.hidesText && !face.text.middle.isEmpty()
                             && (face.role == Role::Mine || face.role == Role::CutOff);
    const bool hasArt = qstrlen(form.art) > 0 && !isUnderText;
    Look look = theme[face.role];
    if (hasArt && cell.width() < SmallestWithArt) {
        look.fill = look.afar;
        drawShape(painter, rect, form.shape, look, theme);
        return;
    }

    drawShape(painter, rect, form.shape, look, theme);
    if (face.groundArt != nullptr && face.ground != face.role) {
        art.draw(painter, face.groundArt, theme[face.ground].line, rect);
    }
    if (hasArt) {
        art.draw(painter, form.art, face.role == Role::Wrong ? look.ink : look.line, rect);
    }
    if (!form.hidesText) {
        drawText(painter, rect, face, look.ink);
    }
}

} // namespace gridstep
