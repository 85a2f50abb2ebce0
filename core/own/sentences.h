#pragma once

#include "core/own/log.h"

namespace gridstep::own {

/// What a step does. That of the last step goes on to the verdict.
QString sentenceAt(const Snapshot &now);

/// "It returns 15, which is right."
QString sentenceFor(const Verdict &verdict, const Wording &wording);

} // namespace gridstep::own
