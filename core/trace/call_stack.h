#pragma once

#include "core/input/limits.h"
#include "core/trace/recorder.h"

namespace gridstep {

/// Logs the calls of a solver that really recurses, and ends it if they go too deep. A call is on
/// the list `Calls` from its step "call" to its step "return", both included.
class CallStack
{
public:
    CallStack(Recorder &record, Count mostCalls)
        : m_record(record), m_most(std::min(mostCalls, limits::CallDepth))
    {}

    /// Runs a solver. It returns false if that was ended by an overflow or by `giveUp`, which leave
    /// the calls on the list.
    bool run(const std::function<void()> &solver);

    /// One call: its step, and then `body`, whose last step must be the return. A call that would
    /// go too deep is the step "overflow" instead.
    template <class Item, class Body>
    void make(const StepTag &tag, Item item, Body body)
    {
        if (m_depth == m_most) {
            m_record.step("overflow", item);
            giveUp();
        }
        m_peak = std::max(m_peak, ++m_depth);
        m_record.add(Calls, item);
        m_record.step(tag, item);
        if (m_depth % CallsAStack == 0) [[unlikely]] {
            onFreshStack(body);
        } else {
            body();
        }
        // Not in a destructor: stopping a run throws from the recorder.
        m_record.remove(Calls, item);
        --m_depth;
    }

    /// Ends the solver from within.
    [[noreturn]] static void giveUp();

    Count peak() const { return m_peak; }

private:
    static constexpr Count CallsAStack = 16'384;

    /// A thread's own stack holds only a few thousand calls on some systems. So every so many calls
    /// move on to a new thread with a large one, while the old thread waits.
    static void onFreshStack(const std::function<void()> &body);

    Recorder &m_record;
    Count m_most;
    Count m_depth = 0;
    Count m_peak = 0;
};

} // namespace gridstep
