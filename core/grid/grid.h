#pragma once

#include "core/grid/cell.h"

#include <cstring>
#include <span>
#include <string_view>
#include <vector>

namespace gridstep {

/// A value for every cell of a rectangle whose first cell is (0, 0).
template <class T>
class Grid
{
public:
    Grid() = default;
    Grid(Count width, Count height, const T &fill = {})
        : m_width(width), m_height(height), m_values(width * height, fill)
    {}
    Grid(Count width, std::vector<T> values)
        : m_width(width), m_height(std::ssize(values) / width), m_values(std::move(values))
    {}

    Count width() const { return m_width; }
    Count height() const { return m_height; }
    Box box() const { return Box::ofSize(m_width, m_height); }
    bool contains(Cell cell) const { return box().contains(cell); }

    T &operator[](Cell cell) { return m_values[cell.y * m_width + cell.x]; }
    const T &operator[](Cell cell) const { return m_values[cell.y * m_width + cell.x]; }
    const std::vector<T> &values() const { return m_values; }
    std::span<const T> row(Coordinate y) const { return {&(*this)[{0, y}], std::size_t(m_width)}; }

    /// Whether any cell holds a value. It is for grids of bytes.
    bool holds(T value) const
    {
        static_assert(sizeof(T) == 1);
        return std::memchr(m_values.data(), value, m_values.size()) != nullptr;
    }

    /// The cells that hold a value, row by row. It is for grids of bytes.
    std::vector<Cell> placesOf(T value) const
    {
        static_assert(sizeof(T) == 1);
        std::vector<Cell> places;
        for (Coordinate y = 0; y < m_height; ++y) {
            const std::string_view bytes(reinterpret_cast<const char *>(row(y).data()), m_width);
            for (auto x = bytes.find(char(value)); x != bytes.npos;
                 x = bytes.find(char(value), x + 1)) {
                places.push_back({Coordinate(x), y});
            }
        }
        return places;
    }

    /// A copy of another size. Cells keep their coordinates, and new ones hold `fill`.
    Grid resized(Count width, Count height, T fill = {}) const
    {
        Grid result(width, height, fill);
        for (const Cell cell : box().intersected(result.box())) {
            result[cell] = (*this)[cell];
        }
        return result;
    }

    /// A grid of the same size that holds `convert(value)` for each value.
    template <class Convert>
    auto converted(Convert convert) const
    {
        std::vector<decltype(convert(T{}))> result(m_values.size());
        std::transform(m_values.begin(), m_values.end(), result.begin(), convert);
        return Grid<decltype(convert(T{}))>(m_width, std::move(result));
    }

    void turnUpsideDown()
    {
        for (Count y = 0; y < m_height / 2; ++y) {
            T *row = &(*this)[{0, y}];
            std::swap_ranges(row, row + m_width, &(*this)[{0, m_height - 1 - y}]);
        }
    }

    friend bool operator==(const Grid &, const Grid &) = default;

private:
    Count m_width = 0;
    Count m_height = 0;
    std::vector<T> m_values;
};

} // namespace gridstep
