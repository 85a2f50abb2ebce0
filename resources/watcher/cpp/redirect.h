#pragma once

namespace gridstep {

/// The input has been opened in place of this file. In a plain run there is no such function.
[[gnu::weak]] void noteReplaced(const char *name);

} // namespace gridstep
