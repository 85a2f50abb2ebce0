#pragma once

#include "core/grid/grid.h"

#include <QString>

#include <boost/multiprecision/cpp_int.hpp>

namespace gridstep::galaxies {

/// Holds any sum that the limits allow: the largest is under 10^37.
using Distance = boost::multiprecision::uint128_t;

inline QString digitsOf(const Distance &distance)
{
    return QString::fromStdString(distance.str());
}

/// Where a galaxy is after the expansion.
struct Position
{
    Distance row;
    Distance column;
};

inline Distance manhattan(const Position &a, const Position &b)
{
    const auto apart = [](const Distance &p, const Distance &q) { return p < q ? q - p : p - q; };
    return apart(a.row, b.row) + apart(a.column, b.column);
}

/// The rows of a universe, or its columns.
struct Lines
{
    std::vector<Count> galaxies;    ///< How many each line holds.
    std::vector<Count> emptyBefore; ///< How many lines before each one are empty.
    std::vector<Coordinate> empty;

    Count size() const { return std::ssize(galaxies); }
    /// Where a line ends up when every empty one gains `growth` more.
    Distance expanded(Coordinate line, Count growth) const
    {
        return Distance(growth) * emptyBefore[line] + line;
    }
};

/// The picture from the telescope, before it expands.
struct Universe
{
    explicit Universe(Grid<std::uint8_t> picture);

    Grid<std::uint8_t> grid;
    std::vector<Cell> galaxies; ///< In reading order.
    Lines rows;
    Lines columns;

    Count size() const { return std::ssize(galaxies); }
    Position expanded(Cell cell, Count growth) const
    {
        return {rows.expanded(cell.y, growth), columns.expanded(cell.x, growth)};
    }
    /// A galaxy's place in reading order, from 0.
    Count indexOf(Cell galaxy) const;
};

} // namespace gridstep::galaxies
