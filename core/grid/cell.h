#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>

namespace gridstep {

using Coordinate = std::int64_t;
using Count = std::int64_t;

/// The farthest coordinate that can be drawn: the camera's doubles are exact up to here.
constexpr Coordinate FarthestCoordinate = 1'000'000'000'000'000;

/// One square of a grid. In lessons that speak of rows and columns, x is the column.
struct Cell
{
    Coordinate x = 0;
    Coordinate y = 0;

    friend constexpr auto operator<=>(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Cell operator*(Cell a, Coordinate n) { return {a.x * n, a.y * n}; }
};

/// The four cells that share a side with this one: right, up, left, down, where y runs up.
constexpr std::array<Cell, 4> neighbours(Cell cell)
{
    return {
        {{cell.x + 1, cell.y}, {cell.x, cell.y + 1}, {cell.x - 1, cell.y}, {cell.x, cell.y - 1}}};
}

/// A rectangle of cells, both corners included. The default one is empty.
struct Box
{
    Cell low{0, 0};
    Cell high{-1, -1};

    static constexpr Box ofSize(Count width, Count height)
    {
        return {{0, 0}, {width - 1, height - 1}};
    }
    static constexpr Box around(Cell centre, Coordinate reach = 0)
    {
        return Box{centre, centre}.grown(reach);
    }

    constexpr Count width() const { return high.x - low.x + 1; }
    constexpr Count height() const { return high.y - low.y + 1; }
    constexpr Count area() const { return isEmpty() ? 0 : width() * height(); }
    constexpr bool isEmpty() const { return high.x < low.x || high.y < low.y; }

    constexpr bool contains(Cell cell) const
    {
        return cell.x >= low.x && cell.x <= high.x && cell.y >= low.y && cell.y <= high.y;
    }

    /// A cell's place when the box is stored row by row.
    constexpr Count indexOf(Cell cell) const { return (cell.y - low.y) * width() + cell.x - low.x; }
    constexpr Cell cellAt(Count index) const
    {
        return low + Cell{index % width(), index / width()};
    }

    constexpr Box row(Coordinate y) const { return {{low.x, y}, {high.x, y}}; }
    constexpr Box column(Coordinate x) const { return {{x, low.y}, {x, high.y}}; }

    constexpr Box grown(Coordinate margin) const
    {
        return {low - Cell{margin, margin}, high + Cell{margin, margin}};
    }

    constexpr Box intersected(const Box &other) const
    {
        return {{std::max(low.x, other.low.x), std::max(low.y, other.low.y)},
                {std::min(high.x, other.high.x), std::min(high.y, other.high.y)}};
    }

    constexpr Box united(const Box &other) const
    {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : *this;
        }
        return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y)},
                {std::max(high.x, other.high.x), std::max(high.y, other.high.y)}};
    }

    friend constexpr bool operator==(const Box &, const Box &) = default;

    /// Lets `for (Cell cell : box)` walk the box row by row.
    struct Iterator
    {
        Cell cell;
        Coordinate left = 0;
        Coordinate right = 0;

        constexpr Cell operator*() const { return cell; }
        constexpr bool operator==(const Iterator &) const = default;
        constexpr Iterator &operator++()
        {
            cell = cell.x < right ? Cell{cell.x + 1, cell.y} : Cell{left, cell.y + 1};
            return *this;
        }
    };
    constexpr Iterator begin() const { return isEmpty() ? end() : Iterator{low, low.x, high.x}; }
    constexpr Iterator end() const { return {{low.x, high.y + 1}, low.x, high.x}; }
};

/// Numbers cells row by row, as `Box::indexOf` does, but in three instructions. It is for loops
/// that run millions of times.
class CellNumbering
{
public:
    constexpr CellNumbering(Cell first, Count rowLength)
        : m_rowLength(std::uint64_t(rowLength)), m_first(wrapped(first))
    {}

    constexpr std::uint64_t of(Cell cell) const { return wrapped(cell) - m_first; }

private:
    /// Far from (0, 0) this wraps round, but the difference of two is still right.
    constexpr std::uint64_t wrapped(Cell cell) const
    {
        return std::uint64_t(cell.y) * m_rowLength + std::uint64_t(cell.x);
    }

    std::uint64_t m_rowLength;
    std::uint64_t m_first;
};

/// The plane with no edge, as far as it can be drawn. Its area is too large to take.
constexpr Box WholePlane = Box::around({0, 0}, FarthestCoordinate);

} // namespace gridstep
