#include "core/trace/call_steps.h"

namespace gridstep {
namespace {

bool is(const Trace &trace, Count index, std::string_view name)
{
    return index >= 0 && index < trace.size() && trace.kindOf(trace.step(index)).name() == name;
}

/// The last step of a call that is on the stack at `from`, with so many calls above it.
Count endOfCall(const Trace &trace, Count from, Count above)
{
    for (Count at = from + 1; at < trace.size();) {
        const Chunk &chunk = trace.chunkOf(at);
        const Count last = chunk.firstStep + chunk.size() - 1;
        for (const ListChange &change :
             between(chunk.listChanges[FrontierSlot].view(), at, last, chunk)) {
            above += change.growth;
            if (above < 0) {
                return chunk.firstStep + change.step - 1;
            }
        }
        at = last + 1;
    }
    return trace.size() - 1;
}

/// Its first step.
Count startOfCall(const Trace &trace, Count from, Count above)
{
    for (Count at = from; at >= 0;) {
        const Chunk &chunk = trace.chunkOf(at);
        const auto changes =
            between(chunk.listChanges[FrontierSlot].view(), chunk.firstStep, at, chunk);
        for (auto change = changes.rbegin(); change != changes.rend(); ++change) {
            above -= change->growth;
            if (above < 0) {
                return chunk.firstStep + change->step;
            }
        }
        at = chunk.firstStep - 1;
    }
    return 0;
}

} // namespace

bool hasCalls(const EventKinds &events)
{
    return std::ranges::find(events, "call", &EventKind::name) != events.end();
}

Count stepOver(const Trace &trace, Count from, bool forwards)
{
    if (!forwards) {
        return std::max<Count>(0, (is(trace, from, "return") ? startOfCall(trace, from, 0) : from)
                                      - 1);
    }
    if (is(trace, from, "call")) {
        return endOfCall(trace, from, 0);
    }
    return is(trace, from + 1, "call") ? endOfCall(trace, from + 1, 0) : from + 1;
}

Count stepOut(const Trace &trace, Count from, bool forwards)
{
    if (from >= trace.size()) {
        return forwards ? from : 0;
    }
    // At that end of a call already, it is the caller that is left.
    return forwards ? endOfCall(trace, from, is(trace, from, "return") ? 1 : 0)
                    : startOfCall(trace, from, is(trace, from, "call") ? 1 : 0);
}

} // namespace gridstep
