#pragma once

#include "core/run/replay.h"

namespace gridstep::own {

/// How a method's program, which may have been changed, compares with that method.
struct Parting
{
    std::optional<Count> step; ///< The program's, if the two part.
    QString sentence;          ///< Empty if the program is no method's.
    Count first = 0;           ///< The program's step that is the method's first.
};

/// The two part where a tagged line runs that is not the method's next step, or where a variable
/// has another value. The program's run must be over.
Parting partingOf(const Replay &program);

} // namespace gridstep::own
