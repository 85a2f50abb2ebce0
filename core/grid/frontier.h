#pragma once

#include "core/grid/cell.h"

#include <deque>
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
    bool empty() const { return m_items.empty(); }
    void push(T item)
    {
        m_items.push_back(item);
        ++m_size;
    }
    T pop()
    {
        m_peak = std::max(m_peak, m_size--);
        const T item = m_items.front();
        m_items.pop_front();
        return item;
    }

    /// The most that were waiting when one was taken.
    Count peak() const { return m_peak; }

private:
    std::deque<T> m_items;
    Count m_size = 0; // A deque works its size out on every call.
    Count m_peak = 0;
};

} // namespace gridstep
