#pragma once

#include "core/grid/grid.h"
#include "core/input/grid_text.h"

namespace gridstep {

/// One character that a grid is written in.
struct Symbol
{
    /// Stands for all the numbers from 10 up.
    static constexpr char32_t Number = 0xE000;
    static constexpr int Unknown = -1;

    char32_t character = 0;
    Count count = 0;
    std::array<NumberPair, 2>
        places{};          ///< The line and the column of the first, and of the second.
    int meaning = Unknown; ///< Its place in a table of tiles, once an alphabet has said.

    Count number = 0; ///< If it stands for only one of the numbers from 10 up.

    QString text() const { return QString::fromUcs4(&character, 1); }
    /// As a message shows it.
    QString name() const;
    bool isNumber() const
    {
        return (character >= U'0' && character <= U'9') || character == Number;
    }
    Error errorAt(int which, const QString &cause) const
    {
        return {cause, places[which][0], places[which][1]};
    }
};

using NumberGrid = Grid<std::uint16_t>;

/// A grid that has been cut into cells, before anything is known of what they mean.
struct Sheet
{
    Grid<std::uint8_t> cells; ///< Each holds the place of its symbol.
    std::vector<Symbol> symbols;
    std::shared_ptr<const NumberGrid> numbers; ///< The value of each `Symbol::Number`, if any.

    bool hasSpacesAsCells = false;
    bool hasDroppedSpaces = false; ///< Spaces were dropped at an edge.

    const Symbol &at(Cell cell) const { return symbols[cells[cell]]; }
    /// How many cells hold any of these characters.
    Count countOf(QStringView characters) const;
};

struct CuttingRules
{
    Count mostCells = 0;
    /// Where a space can be a cell: the characters that are known not to be empty ground. With only
    /// these in a grid, its spaces are the ground.
    std::optional<QString> solids;
    bool isSeldomSpaced =
        false;                ///< Single spaces between cells only part them, whatever these are.
    bool keepsSpaces = false; ///< Those at the edges are cells too.
    std::optional<double>
        landAbove; ///< If set, a greater number is cut as #, and any other as a dot.
};

/// Cuts a text's rows into cells. These may be run together, or split by spaces, tabs, commas,
/// semicolons or bars. Where a space is a cell, short rows are padded with it.
Result<Sheet> cutIntoCells(const GridText &found, const CuttingRules &rules);

/// Refuses a size past the limits.
[[nodiscard]] Failure checkGridSize(Count width, Count height, Count mostCells);

} // namespace gridstep
