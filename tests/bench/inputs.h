#pragma once

#include "core/grid/random.h"

#include <QString>

namespace gridstep::bench {

/// A square grid with a '#' in about one cell of so many. Every twentieth line is empty.
inline QString scattered(Count side, Count oneIn)
{
    Random random(1);
    QString text;
    for (const Cell cell : Box::ofSize(side, side)) {
        text += cell.x % 20 != 7 && cell.y % 20 != 7 && random.below(oneIn) == 0 ? u'#' : u'.';
        if (cell.x == side - 1) {
            text += u'\n';
        }
    }
    return text;
}

/// Rules that all hold, in one chain or between points drawn at random.
inline QString validRules(Count count, bool isChain)
{
    Random random(1);
    QString text;
    for (Count i = 0; i < count; ++i) {
        const Count a = isChain ? i : random.below(count / 2);
        text +=
            QString("p%1 NE p%2\n").arg(a).arg(a + random.between(1, isChain ? 1 : count / 2 - a));
    }
    return text;
}

} // namespace gridstep::bench
