#pragma once

#include <cstddef>

namespace gridstep {

constexpr std::size_t LargePageBytes = std::size_t{2} << 20;

/// Asks the system to back fresh memory with large pages, where it has them. One of those is handed
/// over in much less time than the 512 small ones that it stands for.
void preferLargePages(void *memory, std::size_t bytes);

} // namespace gridstep
