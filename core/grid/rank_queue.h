#pragma once

#include "core/grid/cell.h"

#include <bit>
#include <functional>
#include <queue>
#include <vector>

namespace gridstep {

/// A cell's turn in a priority queue: by priority, then by a tie-break, then in reading order.
class Rank
{
public:
    /// The tie-break has 36 bits, and each coordinate 14.
    Rank(Count priority, Count tieBreak, Cell cell)
        : m_priority(priority),
          m_rest(std::uint64_t(tieBreak) << 28 | std::uint64_t(cell.y << 14 | cell.x))
    {}

    Count priority() const { return m_priority; }
    Cell cell() const { return {Coordinate(m_rest & 0x3fff), Coordinate((m_rest >> 14) & 0x3fff)}; }

    friend auto operator<=>(const Rank &, const Rank &) = default;

private:
    Count m_priority;
    std::uint64_t m_rest;
};

/// A priority queue that sorts only its front. A search never adds a priority far above the one
/// that it last took, so the rest can wait unsorted in a ring of narrow buckets. With the
/// front sorted, and a heap only for what comes late, A* takes about a fifth less time.
class RankQueue
{
public:
    /// `unit` is a usual rise in priority, which is spread over about 64 buckets.
    explicit RankQueue(Count unit) : m_bucketBits(int(std::bit_width(std::uint64_t(unit) / 128))) {}

    void push(const Rank &rank)
    {
        const Count bucket = rank.priority() >> m_bucketBits;
        if (m_bucket < 0) {
            m_bucket = bucket;
        }
        if (bucket > m_bucket) {
            bucketAhead(bucket - m_bucket).push_back(rank);
        } else if (m_front.empty() || rank < m_front.back()) {
            m_front.push_back(rank); // A* mostly goes on from the cell that it has just added.
        } else {
            m_late.push(rank);
        }
    }

    Rank pop()
    {
        while (m_front.empty() && m_late.empty()) {
            ++m_bucket;
            std::swap(m_front, m_ring[++m_turns & (m_ring.size() - 1)]);
            std::ranges::sort(m_front, std::greater());
        }
        if (m_front.empty() || (!m_late.empty() && m_late.top() < m_front.back())) {
            const Rank first = m_late.top();
            m_late.pop();
            return first;
        }
        const Rank first = m_front.back();
        m_front.pop_back();
        return first;
    }

private:
    std::vector<Rank> &bucketAhead(std::size_t distance)
    {
        if (distance >= m_ring.size()) {
            std::rotate(m_ring.begin(), m_ring.begin() + Count(m_turns % m_ring.size()),
                        m_ring.end());
            m_ring.resize(std::bit_ceil(distance + 1));
            m_turns = 0;
        }
        return m_ring[(m_turns + distance) & (m_ring.size() - 1)];
    }

    int m_bucketBits;
    Count m_bucket = -1; ///< That of the first priority, once there is one, and then of the front.
    // What is in that bucket or below it is sorted with the first at the back, or else in a heap.
    std::vector<Rank> m_front;
    std::priority_queue<Rank, std::vector<Rank>, std::greater<>> m_late;
    std::vector<std::vector<Rank>> m_ring = std::vector<std::vector<Rank>>(1);
    std::size_t m_turns = 0;
};

} // namespace gridstep
