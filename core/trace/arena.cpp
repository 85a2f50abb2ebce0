#include "core/trace/arena.h"

#include "core/grid/large_pages.h"

#include <utility>

namespace gridstep {

void *Arena::takeBytes(std::size_t bytes)
{
    constexpr std::size_t CacheLine = 64;
    if (!m_block || std::align(CacheLine, bytes, m_next, m_left) == nullptr) {
        // Most runs are short, and take no more than they ask for.
        const bool isLong = m_taken > LargePageBytes / 4;
        const std::align_val_t alignment{isLong ? LargePageBytes : CacheLine};
        const std::size_t size = std::max(bytes, isLong ? 4 * LargePageBytes : 0);
        m_block = {operator new(size, alignment),
                   [alignment](void *block) { operator delete(block, alignment); }};
        m_next = m_block.get();
        m_left = size;
        preferLargePages(m_next, m_left);
    }
    m_left -= bytes;
    m_taken += bytes;
    return std::exchange(m_next, static_cast<std::byte *>(m_next) + bytes);
}

} // namespace gridstep
