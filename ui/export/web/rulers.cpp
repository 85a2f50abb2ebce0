// A board's rulers are HTML, so that their type keeps its size however small the board is. Which
// numbers have room depends on that, so each names the widths of board that it is for.

#include "ui/paint/rulers.h"

#include "ui/export/web/boards.h"

namespace gridstep::web {
namespace {

/// In ems. The style sheet has a class for each, and shows the widest that a board reaches.
constexpr std::array BoardWidths{7, 13, 20, 30, 45};

QString percent(double part, double whole)
{
    return brief(100 * part / whole) + u'%';
}

} // namespace

Node Boards::ruler(Qt::Orientation orientation, const Picture &picture, const Viewport &view,
                   qsizetype digits)
{
    const bool isAcross = orientation == Qt::Horizontal;
    const auto along = [isAcross](Cell cell) { return isAcross ? cell.x : cell.y; };
    const Box cells = ruledCells(picture, view);
    const auto focus = picture.focus ? std::optional(along(*picture.focus)) : std::nullopt;
    const double emsNeeded = isAcross ? 0.62 * double(digits) + 0.35 : 1.1;

    std::map<Coordinate, QStringList> widthsOf;
    for (const int width : BoardWidths) {
        const double emsInCell = view.camera.scale * width / view.area.width();
        const double apart = emsNeeded / emsInCell * (emsInCell > emsNeeded ? 1 : 1.3);
        for (const Coordinate at :
             ticks(along(cells.low), along(cells.high),
                   along(picture.axes.arrayStart.value_or(Cell{})), apart, focus)) {
            widthsOf[at] << u'w' + QString::number(width);
        }
    }

    const QRectF board = view.toScreen(outlineOf(cells)).intersected(view.area);
    const double length = isAcross ? board.width() : board.height();
    Nodes numbers;
    for (const auto &[at, widths] : widthsOf) {
        const QPointF place = view.toScreen(centreOf({at, at})) - board.topLeft();
        if (const double offset = isAcross ? place.x() : place.y(); offset > 0 && offset < length) {
            numbers.push_back(m_markup.element(
                at == focus ? "b" : "span",
                {{"class", widths.join(u' ')}, {"style", "--at:" + percent(offset, length)}},
                {m_markup.text(picture.axes.rulerText(orientation, at))}));
        }
    }
    numbers.push_back(m_markup.label("i", {}, namesOf(picture.axes)[isAcross ? 0 : 1]));
    return m_markup.element(
        "div", {{"class", isAcross ? "across" : "down"}, {"style", placeOf(board, view.area)}},
        numbers);
}

Node Boards::withRulers(Nodes layers, const Picture &picture, const Viewport &view)
{
    QJsonObject room{{"class", "room"}};
    if (const Box cells = ruledCells(picture, view); picture.ground && !cells.isEmpty()) {
        const auto digits = [&](Qt::Orientation orientation, Coordinate low, Coordinate high) {
            return std::max(picture.axes.rulerText(orientation, low).size(),
                            picture.axes.rulerText(orientation, high).size());
        };
        const qsizetype down = digits(Qt::Vertical, cells.low.y, cells.high.y);
        layers.push_back(m_markup.element("div", {{"class", "rulers"}, {"aria-hidden", "true"}},
                                          {ruler(Qt::Horizontal, picture, view,
                                                 digits(Qt::Horizontal, cells.low.x, cells.high.x)),
                                           ruler(Qt::Vertical, picture, view, down)}));
        room["style"] = "--digits:" + QString::number(std::max<qsizetype>(down, 3));
    }
    return m_markup.element("div", room, {m_markup.element("div", {{"class", "board"}}, layers)});
}

} // namespace gridstep::web
