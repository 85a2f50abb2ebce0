#pragma once

#include "core/frame/frame.h"
#include "ui/paint/theme.h"

#include <QPainter>

namespace gridstep {

/// A part of a drawing that leads to a step when it is clicked, or that shows or hides a variable.
struct Link
{
    QRectF rect;
    Count step = 0;
    int lane = 0;
    QString variable;
    Count depth = 0;    ///< Or that shows the variables of a call,
    bool opens = false; ///< or the whole of the variable's value.
};
using Links = std::vector<Link>;

/// Null if there is none at that point.
const Link *linkAt(const Links &links, QPointF point);

/// Draws a data structure's entries in rows, with a count of those that do not fit.
Links drawChips(QPainter &painter, const QRectF &room, const Structure &structure,
                const Style &style);

/// The height that so many rows of its entries take.
double chipRowsHeight(const Structure &structure, int rows, const Style &style);
/// How many rows hold all its entries.
int chipRows(const Structure &structure, double width, const Style &style);

/// Whether any is a column, which needs height more than width.
inline bool hasColumn(const std::vector<Structure> &structures)
{
    return std::ranges::find(structures, 1, &Structure::columns) != structures.end();
}

} // namespace gridstep
