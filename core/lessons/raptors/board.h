#pragma once

#include "core/grid/direction.h"
#include "core/grid/grid.h"

namespace gridstep::raptors {

/// A board whose cells are (x = column, y = row), in the user's own numbering of rows.
struct Board
{
    Grid<std::uint8_t> squares;
    bool rowZeroIsAtBottom = false;

    Box box() const { return squares.box(); }
    bool contains(Cell cell) const { return squares.contains(cell); }
    bool hasRaptor(Cell cell) const { return squares[cell] != 0; }
    /// (dCol, dRow) for a direction. North is up the screen, so dRow's sign depends on row 0.
    Cell offset(Direction direction) const { return offsetOf(direction, rowZeroIsAtBottom); }

    std::vector<Cell> raptors() const;
    /// The nearest raptor that way from a square.
    std::optional<Cell> raptorSeen(Cell from, Direction direction) const;
};

/// The rows, columns and diagonals that hold a raptor. A square is in danger if it is on one.
class ThreatLines
{
public:
    explicit ThreatLines(const Box &box)
        : m_height(box.height()),
          m_rows(box.height()),
          m_columns(box.width()),
          m_sums(box.width() + box.height()),
          m_differences(box.width() + box.height())
    {}

    void add(Cell raptor)
    {
        m_rows[raptor.y] = m_columns[raptor.x] = m_sums[raptor.x + raptor.y] =
            m_differences[raptor.x - raptor.y + m_height] = 1;
    }

    bool threaten(Cell square) const
    {
        return (m_rows[square.y] | m_columns[square.x] | m_sums[square.x + square.y]
                | m_differences[square.x - square.y + m_height])
               != 0;
    }

private:
    Count m_height;
    std::vector<std::uint8_t> m_rows;
    std::vector<std::uint8_t> m_columns;
    std::vector<std::uint8_t> m_sums;        ///< Along one diagonal, row + column stays the same.
    std::vector<std::uint8_t> m_differences; ///< Along the other, column - row does.
};

} // namespace gridstep::raptors
