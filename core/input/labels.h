#pragma once

#include "core/input/lines.h"

// What a printed board has besides its cells: labels on its rows and columns, bars and ruled lines.

namespace gridstep {

/// How many columns a line counts off, as in "a b c" or "0123456789012". 0 if it does not.
Count columnLabelsOn(QStringView line);

/// A line less the number that it begins with, if a space, a colon or a bar comes after that.
QStringView withoutRowLabel(QStringView line);

/// Drops the first word of each row if those count the rows, up or down. Unless they are
/// `expected`, they must be numbers, and the grid must not be. Returns whether it did.
bool dropRowLabels(TextLines &rows, bool expected);

/// Drops lines such as "+---+---+" from between rows that have bars, or if it `mayLackBars`, from
/// rows that are written in other characters.
void dropRuledLines(TextLines &lines, bool mayLackBars);

/// Drops the bars that stand round all the rows. Returns whether bars are left between the cells.
bool dropOuterBars(TextLines &rows);

} // namespace gridstep
