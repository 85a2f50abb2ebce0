#pragma once

#include "core/grid/grid.h"
#include "core/input/lines.h"

namespace gridstep {

/// The characters that a kind of grid is written in.
struct Alphabet
{
    QString symbols;     ///< ASCII, with letters in upper case. Either case is read.
    QString description; ///< Ends the message about a stray character: "use . and #".
    QString once;        ///< Symbols that may stand only once, such as a start.
};

/// The lines of a grid, without the fence, title and blank lines around it.
Result<TextLines> gridLines(QStringView text, QStringList &notices);

/// How many characters of the first lines belong to `symbols`: the evidence for an alphabet.
Count countSymbols(const TextLines &lines, QStringView symbols);

/// Reads rows of one length. Cells may be run together, or split by spaces, tabs, commas or
/// semicolons, in brackets and quotes or not.
Result<Grid<char>> readGrid(const TextLines &lines, const Alphabet &alphabet, Count mostCells);

/// Whether every cell stands apart from the next, as in "0 1 0" or "#,.,#".
bool hasSeparatedCells(const TextLines &lines);

/// Reads a grid in which a space is a cell. An indent that every row shares is dropped, the
/// rightmost other character sets the width, and short rows are padded with spaces.
Result<Grid<char>> readSpacedGrid(const TextLines &lines, const Alphabet &alphabet,
                                  Count mostCells);

/// Refuses a size past the limits.
[[nodiscard]] Failure checkGridSize(Count width, Count height, Count mostCells);

/// Writes a grid as text, a line a row.
QString gridText(const Grid<char> &grid);

} // namespace gridstep
