#include "ui/paint/rulers.h"

#include "core/text/phrase.h"
#include "ui/paint/text.h"

namespace gridstep {
namespace {

constexpr double TypeSize = 0.87;
constexpr double LeftEms = 2.5;
constexpr double TopEms = 1.1;
constexpr double BottomEms = 1.5;

double widestNumber(const Axes &axes, Qt::Orientation orientation, Coordinate low, Coordinate high,
                    const Style &style)
{
    const QFontMetricsF metrics(style.sans(TypeSize, QFont::Bold));
    return metrics.horizontalAdvance(u'0')
           * double(std::max(axes.rulerText(orientation, low).size(),
                             axes.rulerText(orientation, high).size()));
}

} // namespace

QStringList namesOf(const Axes &axes)
{
    if (axes.rowFirst) {
        return {phrase("col"), phrase("row")};
    }
    return axes.arrayStart ? QStringList{"[i]", "[j]"} : QStringList{"x", "y"};
}

std::vector<Coordinate> ticks(Coordinate low, Coordinate high, Coordinate origin, double apart,
                              std::optional<Coordinate> focus)
{
    Coordinate step = 1;
    for (int i = 0; double(step) < apart; ++i) {
        step = i % 3 == 1 ? step / 2 * 5 : step * 2;
    }
    std::vector<Coordinate> result;
    for (Coordinate at = low + ((origin - low) % step + step) % step; at <= high; at += step) {
        if (!focus || double(std::abs(at - *focus)) >= apart) {
            result.push_back(at);
        }
    }
    if (focus && *focus >= low && *focus <= high) {
        result.push_back(*focus);
    }
    return result;
}

Box ruledCells(const Picture &picture, const Viewport &view)
{
    Box ruled = picture.bounds;
    for (const Spot &spot : picture.spots) {
        if (spot.role == Role::Wrong && picture.extent.contains(spot.cell)) {
            ruled = ruled.united(Box::around(spot.cell));
        }
    }
    return view.visible().intersected(ruled);
}

QRectF insideRulers(const QRectF &rect, const Style &style)
{
    const QRectF area = rect.adjusted(std::round(LeftEms * style.em), std::round(TopEms * style.em),
                                      -8, -std::round(BottomEms * style.em));
    return {area.topLeft(), area.size().expandedTo({4, 4})};
}

double rulerOverhang(const Axes &axes, const Box &cells, const Style &style)
{
    return std::max(0.0, widestNumber(axes, Qt::Vertical, cells.low.y, cells.high.y, style)
                             - (LeftEms - 0.5) * style.em);
}

void drawRulers(QPainter &painter, const Picture &picture, const Viewport &view, const Style &style)
{
    const Box cells = ruledCells(picture, view);
    const Axes &axes = picture.axes;
    const Cell origin = axes.arrayStart.value_or(Cell{});
    const double em = style.em;
    QRectF board = view.toScreen(outlineOf(cells)).intersected(view.area);
    if (const double edge = view.area.left() + rulerOverhang(axes, cells, style);
        board.left() < edge - 1) {
        painter.fillRect(
            QRectF(view.area.topLeft(), QPointF(edge, view.area.bottom())).adjusted(-1, -1, 0, 1),
            style.theme->card);
        board.setLeft(edge);
    }
    const auto draw = [&](const QRectF &rect, Qt::Orientation orientation, Coordinate at,
                          bool isFocus) {
        drawLine(painter, rect, axes.rulerText(orientation, at),
                 style.sans(TypeSize, isFocus ? QFont::Bold : QFont::Normal),
                 isFocus ? style.theme->text : style.theme->muted,
                 orientation == Qt::Vertical ? Qt::AlignRight : Qt::AlignHCenter);
    };

    const auto focus = picture.focus;
    const double left = view.area.left() - LeftEms * em;
    // Each axis has its name at the end of its ruler.
    const QStringList names = namesOf(axes);
    for (const auto &[name, top] :
         {std::pair(names[0], board.bottom() + (BottomEms - TopEms) / 2 * em),
          {names[1], board.top() - TopEms * em}}) {
        drawLine(painter, {left, top, board.left() - left - em / 3, TopEms * em}, name,
                 style.sans(TypeSize, QFont::DemiBold), style.theme->accent, Qt::AlignRight);
    }
    for (const Coordinate y :
         ticks(cells.low.y, cells.high.y, origin.y,
               (view.camera.scale > em * 1.15 ? 1.15 : 2) * em / view.camera.scale,
               focus ? std::optional(focus->y) : std::nullopt)) {
        if (const double at = view.toScreen(centreOf({0, y})).y();
            at > board.top() + em * 0.45 && at < board.bottom() - em * 0.3) {
            draw({left, at - em, board.left() - left - em / 3, 2 * em}, Qt::Vertical, y,
                 focus && focus->y == y);
        }
    }
    const double width = widestNumber(axes, Qt::Horizontal, cells.low.x, cells.high.x, style);
    const double apart = width + (view.camera.scale > width + em / 4 ? em / 4 : em * 1.5);
    for (const Coordinate x : ticks(cells.low.x, cells.high.x, origin.x, apart / view.camera.scale,
                                    focus ? std::optional(focus->x) : std::nullopt)) {
        const double half = widestNumber(axes, Qt::Horizontal, x, x, style) / 2;
        if (const double at = view.toScreen(centreOf({x, 0})).x();
            at - half > board.left() - em / 6 && at + half < view.area.right() + 8) {
            draw({at - width, board.bottom(), 2 * width, BottomEms * em}, Qt::Horizontal, x,
                 focus && focus->x == x);
        }
    }
}

} // namespace gridstep
