#pragma once

#include "core/grid/cell.h"

#include <vector>

namespace gridstep {

/// Things waiting their turn, the newest first.
template <class T>
class Stack
{
public:
    bool empty() const { return m_items.empty(); }
    void push(T item) { m_items.push_back(item); }
    T pop()
    {
        m_peak = std::max(m_peak, m_items.size());
        const T item = m_items.back();
        m_items.pop_back();
        return item;
    }

    /// The most that were waiting when one was taken.
    Count peak() const { return Count(m_peak); }

private:
    std::vector<T> m_items;
    std::size_t m_peak = 0;
};

/// Things waiting their turn, the oldest first.
template <class T>
class Queue
{
public:
    bool empty() const { return m_front == m_items.size(); }
    void push(T item) { m_items.push_back(item); }
    T pop()
    {
        const std::size_t waiting = m_items.size() - m_front;
        m_peak = std::max(m_peak, waiting);
        // Those that have left are cleared away now and then, which is quicker than one by one.
        if (m_front > 2 * waiting) [[unlikely]] {
            m_items.erase(m_items.begin(), m_items.begin() + Count(m_front));
            m_front = 0;
        }
        return m_items[m_front++];
    }

    /// The most that were waiting when one was taken.
    Count peak() const { return Count(m_peak); }

private:
    std::vector<T> m_items;
    std::size_t m_front = 0;
    std::size_t m_peak = 0;
};

} // namespace gridstep
