#pragma once

#include "core/grid/cell.h"

#include <cstdlib>

#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#include <malloc.h>
#define SKIP_WITHOUT_HEAP_COUNT()
#define GRIDSTEP_COUNTS_HEAP
#else
#define SKIP_WITHOUT_HEAP_COUNT() QSKIP("This build's allocator does not say what it holds.")
#endif

namespace gridstep::test {

/// What the whole process has allocated and not freed, by the allocator's own count.
inline Count heapBytes()
{
#ifdef GRIDSTEP_COUNTS_HEAP
    // A block that is mapped by itself would count the slack of its alignment, which is never used.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    const auto counts = mallinfo2();
    return Count(counts.uordblks + counts.hblkhd);
#else
    return 0;
#endif
}

} // namespace gridstep::test
