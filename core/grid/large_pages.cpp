#include "core/grid/large_pages.h"

#include <memory>

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

namespace gridstep {

void preferLargePages(void *memory, std::size_t bytes)
{
    if (std::align(LargePageBytes, LargePageBytes, memory, bytes) != nullptr) {
#ifdef MADV_HUGEPAGE
        madvise(memory, bytes - bytes % LargePageBytes, MADV_HUGEPAGE); // A refusal does no harm.
#endif
    }
}

} // namespace gridstep
