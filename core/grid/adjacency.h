#pragma once

#include "core/grid/cell.h"

#include <numeric>
#include <span>
#include <vector>

namespace gridstep {

/// For each node of a graph, a list of numbers, such as its neighbours. All share one array.
class Adjacency
{
public:
    /// Each a node, and a number for its list.
    using Entries = std::vector<std::pair<std::int32_t, std::int32_t>>;

    Adjacency() = default;
    Adjacency(Count nodes, const Entries &entries) : m_starts(nodes + 2), m_items(entries.size())
    {
        for (const auto &[node, number] : entries) {
            ++m_starts[node + 2];
        }
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        for (const auto &[node, number] : entries) {
            m_items[m_starts[node + 1]++] = number;
        }
    }

    std::span<const std::int32_t> all() const { return m_items; }
    std::span<const std::int32_t> of(Count node) const
    {
        return all().subspan(m_starts[node], m_starts[node + 1] - m_starts[node]);
    }

private:
    std::vector<std::int32_t> m_starts;
    std::vector<std::int32_t> m_items;
};

} // namespace gridstep
