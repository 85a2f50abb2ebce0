#pragma once

#include "core/frame/picture.h"
#include "core/trace/history.h"

namespace gridstep {

/// A place in a trace, and the state of the run just after that step. It starts before the first.
class Cursor
{
public:
    using Numbers = std::shared_ptr<const ZeroedArray<std::int64_t>>;

    explicit Cursor(std::shared_ptr<const Trace> trace);

    /// Moves either way, in time proportional to the changes on the way.
    void seek(Count index);

    /// Does a little of the work of later seeks, without moving. False once none is left.
    bool prepare();

    /// Gives up going back beyond the newest chunk, and frees what that took.
    void forgetPast() { m_history.forgetPast(); }

    const Trace &trace() const { return *m_trace; }
    const Step &step() const { return m_step; }
    Count index() const { return m_step.index; }
    bool hasStarted() const { return m_step.index >= 0; }
    template <class Event>
    Event event() const
    {
        return Event(m_step.event);
    }
    Count item() const { return m_step.subject; }
    Cell cell() const { return cellOf(m_step); }
    Cell cellOf(const Step &step) const { return m_trace->layout().box.cellAt(step.subject); }

    /// How many of these events have happened, this step included.
    template <class... Events>
    Count count(Events... events) const
    {
        return (m_totals.counts[int(events)] + ...);
    }

    /// The latest step that was one of these events. Its index is -1 if there was none.
    template <class... Events>
    Step latest(Events... events) const
    {
        return std::max({m_totals.latest[int(events)]...},
                        [](const Step &a, const Step &b) { return a.index < b.index; });
    }

    template <class Slot>
    std::int64_t number(Slot slot) const
    {
        return (*m_numbers)[Count(slot)];
    }
    Numbers numbers() const { return m_numbers; }
    Marks marks() const { return m_history.marks(); }

    Count frontier() const { return m_totals.frontier; }
    Count peakFrontier() const { return m_peakFrontier; }
    /// The steps that put the top entries on the frontier, if it is a stack; top first.
    std::vector<Step> stack(int most) const;
    /// The same for a queue, front first.
    std::vector<Step> queue(int most) const;
    Count cellsTouched() const;

private:
    void flipNumbersTo(Count index);
    void addUpTo(Count index);

    std::shared_ptr<const Trace> m_trace;
    Step m_step;
    Totals m_totals;
    Count m_peakFrontier = 0;
    Count m_prepared = 0; ///< How many steps are ready to be moved through.
    History m_history;
    std::shared_ptr<ZeroedArray<std::int64_t>> m_numbers;
};

} // namespace gridstep
