#pragma once

#include "core/own/state.h"

namespace gridstep::own {

/// How a program's values are read as cells.
struct Board
{
    Box bounds;
    bool isRowFirst = true;
    bool listsColumns = false; ///< See `Lesson::listsColumns`.
    QStringList rows;          ///< As the program was given them.

    bool isEndless() const { return bounds == WholePlane; }

    Cell cellOfPair(Count first, Count second) const
    {
        return isRowFirst ? Cell{second, first} : Cell{first, second};
    }

    /// A pair of whole numbers, in any wrapping, or an object that has such attributes.
    std::optional<Cell> cellOf(const State &state, Datum value) const
    {
        return value.isPair() ? cellOfPair(value.first(), value.second())
                              : wrappedCell(state, value);
    }

    /// The same, or a tuple that holds a cell. A heap's tuples begin with their priority.
    std::optional<Cell> cellIn(const State &state, Datum entry, bool isOfHeap = false) const;

private:
    std::optional<Cell> wrappedCell(const State &state, Datum value) const;
};

/// Two names that are the numbers of one cell, such as `nx, ny` or `row, col`.
struct NamePair
{
    QString first; ///< The row, or x.
    QString second;
    bool isXy = false;
};

/// The pair that this name would be the first of.
std::optional<NamePair> pairBegunBy(const QString &name);

/// Which way round a program writes its pairs, if all their names say so, as `(nr, nc)` does.
std::optional<bool> namesRowFirst(const QString &program);

} // namespace gridstep::own
