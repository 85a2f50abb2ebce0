#include "core/frame/picture.h"

#include "core/text/phrase.h"

namespace gridstep {

std::array<Coordinate, 2> Axes::numbersOf(Cell cell) const
{
    const Cell shown = cell - arrayStart.value_or(Cell{});
    return rowFirst ? std::array{shown.y, shown.x} : std::array{shown.x, shown.y};
}

Cell Axes::cellFrom(Coordinate first, Coordinate second) const
{
    return (rowFirst ? Cell{second, first} : Cell{first, second}) + arrayStart.value_or(Cell{});
}

QString Axes::nameOf(Cell cell) const
{
    const QString x = rulerText(Qt::Horizontal, cell.x);
    const QString y = rulerText(Qt::Vertical, cell.y);
    return QString(arrayStart ? "[%1][%2]" : "(%1, %2)").arg(rowFirst ? y : x, rowFirst ? x : y);
}

QString Axes::fullNameOf(Cell cell) const
{
    return arrayStart ? pairText(cell.x, cell.y) + " = " + nameOf(cell) : nameOf(cell);
}

QString Axes::rulerText(Qt::Orientation orientation, Coordinate at) const
{
    if (label) {
        return label(orientation, at);
    }
    const Cell start = arrayStart.value_or(Cell{});
    return QString::number(at - (orientation == Qt::Horizontal ? start.x : start.y));
}

Role Picture::roleAt(Cell cell) const
{
    for (auto spot = spots.rbegin(); spot != spots.rend(); ++spot) {
        if (spot->cell == cell) {
            return spot->role;
        }
    }
    if (!bounds.contains(cell)) {
        return Role::None;
    }
    const Role mark = marks.at(cell);
    return mark == Role::None && ground ? ground->at(cell) : mark;
}

} // namespace gridstep
