#pragma once

namespace gridstep {

/// Asks for memory that will be needed shortly, without waiting for it.
inline void prefetch([[maybe_unused]] const void *address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace gridstep
