#pragma once

#include "core/grid/cell.h"
#include "core/grid/large_pages.h"

#include <cstdlib>
#include <memory>
#include <new>

namespace gridstep {

/// An array that starts as zeros. Unlike a vector it never writes them, so the system hands
/// over only the pages that are used: a fill of a huge box pays for the part that it reaches.
template <class T>
class ZeroedArray
{
public:
    explicit ZeroedArray(Count size = 0)
        : m_values(static_cast<T *>(std::calloc(size + 1, sizeof(T)))), m_size(size)
    {
        if (!m_values) {
            throw std::bad_alloc();
        }
        // In a huge array, large pages would take much that is never used.
        if (size * sizeof(T) <= 16 * LargePageBytes) {
            expectNoGaps();
        }
    }

    /// Says that it will be used from its start on, so large pages waste nothing however long it
    /// is.
    void expectNoGaps() { preferLargePages(data(), m_size * sizeof(T)); }

    Count size() const { return m_size; }
    T *data() { return m_values.get(); }
    const T *data() const { return m_values.get(); }
    T &operator[](Count index) { return data()[index]; }
    const T &operator[](Count index) const { return data()[index]; }

private:
    struct Free
    {
        void operator()(T *values) const { std::free(values); }
    };
    std::unique_ptr<T, Free> m_values;
    Count m_size = 0;
};

} // namespace gridstep
