#pragma once

#include "core/lessons/maze/maze.h"

#include <bit>
#include <functional>

namespace gridstep::maze {

/// A cell's turn in a priority queue: by priority, then nearest the goal, then in reading order.
struct Rank
{
    Cost priority = 0;
    std::uint64_t tieBreak = 0;

    Rank() = default;
    Rank(Cost first, Cost estimate, Cell cell)
        : priority(first),
          tieBreak(std::uint64_t(estimate >> 20) << 28 | std::uint64_t(cell.y << 14 | cell.x))
    {}

    Cell cell() const
    {
        return {Coordinate(tieBreak & 0x3fff), Coordinate((tieBreak >> 14) & 0x3fff)};
    }
    friend auto operator<=>(const Rank &, const Rank &) = default;
};

/// A priority queue that keeps only its front in a heap. A search never adds a priority far above
/// the one that it last took, so the rest can wait unsorted in a ring of narrow buckets. That makes
/// A* half as fast again as one heap for everything does.
class RankedFrontier
{
public:
    RankedFrontier(const Rank &first, Cost largestRise)
        : m_front{first},
          m_ring(std::bit_ceil(std::size_t(largestRise / BucketWidth + 3))),
          m_bucket(first.priority / BucketWidth)
    {}

    bool empty() const { return m_size == 0; }

    void push(const Rank &rank)
    {
        ++m_size;
        if (const Cost bucket = rank.priority / BucketWidth; bucket > m_bucket) {
            m_ring[bucket & (m_ring.size() - 1)].push_back(rank);
        } else {
            // Greedy search and a weighted A* add nearly everything here, as their priorities fall.
            m_front.push_back(rank);
            std::push_heap(m_front.begin(), m_front.end(), std::greater());
        }
    }

    Rank pop()
    {
        while (m_front.empty()) {
            std::swap(m_front, m_ring[++m_bucket & (m_ring.size() - 1)]);
            std::make_heap(m_front.begin(), m_front.end(), std::greater());
        }
        --m_size;
        std::pop_heap(m_front.begin(), m_front.end(), std::greater());
        const Rank first = m_front.back();
        m_front.pop_back();
        return first;
    }

private:
    static constexpr Cost BucketWidth = Straight / 64;

    std::vector<Rank> m_front; ///< A heap of all that is in this bucket or below it.
    std::vector<std::vector<Rank>> m_ring;
    Cost m_bucket;
    Count m_size = 1;
};

} // namespace gridstep::maze
