#pragma once

#include "core/grid/cell.h"

#include <QList>

namespace gridstep::own {

/// A sequence whose copies share all the pages that neither has changed. So a copy of a program's
/// whole state costs little more than what has changed since the last.
template <class T>
class Paged
{
public:
    static constexpr Count PageSize = 256;

    Count size() const { return m_size; }
    Count pages() const { return m_pages.size(); }

    const T &operator[](Count index) const
    {
        return m_pages[(m_first + index) / PageSize][(m_first + index) % PageSize];
    }
    /// An item to change.
    T &edit(Count index)
    {
        return m_pages[(m_first + index) / PageSize][(m_first + index) % PageSize];
    }

    void pushBack(const T &item)
    {
        if (m_first + m_size++ == m_pages.size() * PageSize) {
            m_pages.emplaceBack();
        }
        m_pages.last().append(item);
    }

    T popBack()
    {
        T item = m_pages.last().takeLast();
        if (--m_size == 0) {
            *this = {};
        } else if (m_pages.constLast().isEmpty()) {
            m_pages.removeLast();
        }
        return item;
    }

    void pushFront(const T &item)
    {
        if (m_first == 0) {
            m_pages.prepend(QList<T>(PageSize));
            m_first = PageSize;
        }
        --m_first;
        ++m_size;
        edit(0) = item;
    }

    void popFront()
    {
        if (--m_size == 0) {
            *this = {};
        } else if (++m_first == PageSize) {
            m_pages.removeFirst();
            m_first = 0;
        }
    }

    /// Copies `count` items to another place, which may overlap theirs.
    void move(Count from, Count to, Count count)
    {
        const auto before = [this](Count index) { return (m_first + index) % PageSize; };
        while (count > 0 && from != to) {
            // A run lies within one page on both sides. They go in an order that spoils no item.
            const Count run = to < from
                                  ? PageSize - std::max(before(from), before(to))
                                  : 1 + std::min(before(from + count - 1), before(to + count - 1));
            const Count length = std::min(run, count);
            count -= length;
            if (to < from) {
                T *target = &edit(to);
                std::copy(&(*this)[from], &(*this)[from] + length, target);
                from += length;
                to += length;
            } else {
                T *target = &edit(to + count);
                const T *source = &(*this)[from + count];
                std::copy_backward(source, source + length, target + length);
            }
        }
    }

private:
    QList<QList<T>> m_pages;
    Count m_first = 0; ///< The place of item 0 in the first page.
    Count m_size = 0;
};

} // namespace gridstep::own
