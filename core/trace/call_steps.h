#pragma once

#include "core/trace/trace.h"

// Finding the way round the calls of a trace. Where the steps that have arrived do not hold the
// place, these give the first or the last of them.
namespace gridstep {

/// Whether a method has steps "call".
bool hasCalls(const EventKinds &events);

/// One step on or back, but a call that lies that way is passed over whole.
Count stepOver(const Trace &trace, Count from, bool forwards);
/// The step at which the running call returns, or the one at which it began.
Count stepOut(const Trace &trace, Count from, bool forwards);

} // namespace gridstep
