#pragma once

#include "core/input/lines.h"

#include <memory>

namespace gridstep {

/// Two numbers that stood beside a grid, in the order that they were written.
using NumberPair = std::array<Count, 2>;

/// What stands round a grid, and the rows inside it.
struct GridText
{
    std::shared_ptr<const QString> text; ///< All that the rows were found in.
    TextLines rows;

    std::optional<NumberPair> size; ///< In either order. One number stands for both.
    Count sizeLine = 0;
    bool hasOneNumber = false;   ///< It may then count only the rows.
    bool sizeCouldBeRow = false; ///< Only the number of rows below tells it from one.
    bool isMap = false;          ///< It has the header of a Moving AI map: height, then width.

    std::array<std::optional<NumberPair>, 2> ends; ///< The start and the goal.
    Count endsLine = 0;

    Count columnLabels = 0;
    Count labelsLine = 0;
    bool isQuoted = false; ///< Each row is a string, so spaces at its edges were meant.
    bool isBarred = false; ///< Upright bars part the cells.
    bool isJson = false;
    bool isOfWholeNumbers = false; ///< Even a number alone in its row is one cell.
    bool mayHaveHeader = false;    ///< The first row is 0, 1, 2 and so on, and was left as cells.
};

/// What a kind of grid allows its margins to hold.
struct MarginRules
{
    bool hasBars = false; ///< Bars and ruled lines part cells, and are no walls.
    /// Whether a first line that could be a row of numbers is something else. Unset, a size that
    /// fits is taken, and 0, 1, 2 is a row.
    std::optional<bool> hasHeader;
    bool hasAnyLetters = false; ///< A line of a row's length is a row, whatever it spells.
    bool isOfNumbers = false;   ///< A row may begin with a number, whatever follows.
    bool hasNoLabels = false; ///< Any character is a cell, so none is a row's or a column's label.
    /// It is the text of a version-1 or version-2 scene, which keeps the grid that it had. It has
    /// no JSON, no rows over several lines, no digits in groups, and ruled lines only beside bars.
    bool isOfOldScene = false;
};

/// Finds the rows in a text. Whatever it passes over, it says in `notices`.
Result<GridText> gridTextOf(const QString &text, const MarginRules &rules, QStringList &notices);

} // namespace gridstep
