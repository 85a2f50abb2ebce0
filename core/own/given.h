#pragma once

#include "core/grid/grid.h"
#include "core/own/table.h"

// Finding a program's table in the input that it was given.

namespace gridstep::own {

/// A grid as the input has it.
struct Given
{
    Grid<QString> texts;
    Grid<int> places; ///< Where the input has each cell, or -1.
    Cell corner;      ///< Where the first cell is in the program's table.

    Box box() const { return {corner, corner + texts.box().high}; }
};

using GivenPtr = std::shared_ptr<const Given>;

class InputText
{
public:
    /// Of a table that is looked through.
    static constexpr Count MostSide = 512;

    explicit InputText(const QString &input);

    /// The grid that it plainly has, or null.
    const GivenPtr &plainGrid() const { return m_plain; }
    /// The whole of a table, or else the corner that was read into it. Null unless that has more
    /// cells than `leastArea`. Those that it looks at are taken off the budget.
    GivenPtr find(const State &state, const Table &table, Count leastArea, Count &budget) const;

private:
    /// A program may change a cell as it reads it. Then only the rows before that are found, but
    /// the input's first line tells that there are more.
    GivenPtr completed(const GivenPtr &found, const Table &table) const;
    std::vector<Box> partsToTry(const Table &table) const;
    GivenPtr match(const State &state, const Table &table, const Box &part) const;

    QString m_letters;         ///< The input, less its spaces, brackets, commas and quotes.
    std::vector<int> m_places; ///< Where it has each of those.
    GivenPtr m_plain;
    std::vector<Box> m_sizes; ///< Those that a grid in it may have.
};

} // namespace gridstep::own
