#pragma once

#include "core/input/lines.h"

namespace gridstep {

/// Two numbers that stood beside a grid, in the order that they were written.
using NumberPair = std::array<Count, 2>;

/// What stands round a grid, and the rows inside it.
struct GridFrame
{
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
};

/// What a kind of grid allows its frame to be.
struct FrameRules
{
    bool hasBars = false;       ///< Bars and ruled lines part cells, and are no walls.
    bool isAsDrawn = false;     ///< A line that could be a row of numbers is one.
    bool hasAnyLetters = false; ///< A line of a row's length is a row, whatever it spells.
    bool isOfNumbers = false;   ///< A row may begin with a number, whatever follows.
    bool hasNoLabels = false; ///< Any character is a cell, so none is a row's or a column's label.
};

/// Finds the rows in a text. Whatever it passes over, it says in `notices`.
Result<GridFrame> frameOf(QStringView text, const FrameRules &rules, QStringList &notices);

} // namespace gridstep
