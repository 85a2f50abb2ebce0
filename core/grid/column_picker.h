#pragma once

#include "core/grid/cell.h"

#include <vector>

namespace gridstep {

/// Copies the same columns out of one row after another. A frame does this for millions of cells.
class ColumnPicker
{
public:
    explicit ColumnPicker(std::vector<Coordinate> columns = {}) : m_columns(std::move(columns))
    {
        // The first and the last may have been moved in from an edge.
        const auto isUneven = [this](Coordinate a, Coordinate b) {
            return b - a != m_columns[2] - m_columns[1];
        };
        if (size() > 3
            && std::adjacent_find(m_columns.begin() + 1, m_columns.end() - 1, isUneven)
                   == m_columns.end() - 1) {
            m_stride = m_columns[2] - m_columns[1];
        }
    }

    std::size_t size() const { return m_columns.size(); }

    /// Writes `convert(row[column])` for each column.
    template <class In, class Out, class Convert>
    void pick(const In *row, Out *out, Convert convert) const
    {
        // With a stride that it knows, the compiler takes many cells at a time.
        switch (m_stride) {
        case 1:
            pickEvery<1>(row, out, convert);
            break;
        case 2:
            pickEvery<2>(row, out, convert);
            break;
        case 4:
            pickEvery<4>(row, out, convert);
            break;
        default:
            std::transform(m_columns.begin(), m_columns.end(), out,
                           [&](Coordinate x) { return convert(row[x]); });
        }
    }

private:
    template <std::size_t Stride, class In, class Out, class Convert>
    void pickEvery(const In *row, Out *out, Convert convert) const
    {
        const In *in = row + m_columns[1];
        for (std::size_t i = 0, count = size() - 2; i < count; ++i) {
            out[i + 1] = convert(in[i * Stride]);
        }
        out[0] = convert(row[m_columns.front()]);
        out[size() - 1] = convert(row[m_columns.back()]);
    }

    std::vector<Coordinate> m_columns;
    Coordinate m_stride = 0; ///< The distance between the columns, if it is even.
};

} // namespace gridstep
