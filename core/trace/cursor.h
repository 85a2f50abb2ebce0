#pragma once

#include "core/frame/picture.h"
#include "core/trace/history.h"

namespace gridstep {

/// A place in a trace, and the state of the run just after that step. It starts before the first.
class Cursor
{
public:
    struct Entry
    {
        Count item = 0;
        Count step = 0;
    };

    explicit Cursor(std::shared_ptr<const Trace> trace);

    /// Moves either way, in time proportional to the changes on the way.
    void seek(Count index);
    /// Does a little of the work of later seeks, without moving. False once none is left.
    bool prepare();
    /// Gives up going back beyond the newest chunk, and frees what that took.
    void forgetPast() { m_history.forgetPast(); }

    const Trace &trace() const { return *m_trace; }
    const std::shared_ptr<const Trace> &sharedTrace() const { return m_trace; }
    const Step &step() const { return m_step; }
    Count index() const { return m_step.index; }
    bool hasStarted() const { return m_step.index >= 0; }

    /// Whether this step is one of these events.
    template <class... Events>
    bool is(Events... events) const
    {
        return ((m_step.event == int(events)) || ...);
    }
    Count item() const { return m_step.subject; }
    Cell cell() const { return cellOf(m_step); }
    Cell cellOf(const Step &step) const { return cellOf(step.subject); }
    Cell cellOf(Count item) const { return m_trace->layout().box.cellAt(item); }

    /// The latest step that was one of these events. Its index is -1 if there was none.
    template <class... Events>
    Step latest(Events... events) const
    {
        return std::max({m_totals.latest[int(events)]...},
                        [](const Step &a, const Step &b) { return a.index < b.index; });
    }

    template <class T>
    T operator[](Value<T> name) const
    {
        return Stored<T>::from(&m_totals.words[std::size_t(name.number) * WordsInAValue]);
    }

    /// A function from a cell to its value. Like `marks`, it is a live view of the cursor.
    template <class T>
    auto operator[](Layer<T> name) const
    {
        return [values = m_layers, box = m_trace->layout().box, name](Cell cell) {
            return std::bit_cast<T>((*values)[name.number * box.area() + box.indexOf(cell)]);
        };
    }

    Marks marks() const { return m_history.marks(); }

    Count sizeOf(List list) const { return m_totals.sizeOf(list); }
    /// How many entries a list has been given so far, whether or not they are still in it.
    Count addedTo(List list) const { return m_totals.added[list.number]; }
    /// The first entries of a stack, from the top, and of a queue, from the front.
    std::vector<Count> topOf(List stack, Count most) const;
    std::vector<Count> frontOf(List queue, Count most) const;
    /// The same entries of a stack, each with the step that added it.
    std::vector<Entry> entriesOnTop(List stack, Count most) const;
    /// All the entries of a list that never holds one twice, such as a heap, in order of number.
    std::vector<Count> membersOf(List list) const;
    /// Whether this step added that entry.
    bool hasJustAdded(List list, Count item) const;

    /// How many steps so far were one of these events.
    Count countOf(EventMask events) const { return m_totals.countOf(events); }
    Count peakFrontier() const { return m_peakFrontier; }
    Count cellsTouched() const;

private:
    /// Which items are in a list at some step, a bit each. It follows the cursor only when asked.
    struct Members
    {
        Count index = -1;
        std::vector<std::uint64_t> bits;
    };

    void addUpTo(Count index);

    std::shared_ptr<const Trace> m_trace;
    Step m_step;
    Totals m_totals;
    Count m_peakFrontier = 0;
    Count m_prepared = 0; ///< How many steps are ready to be moved through.
    History m_history;
    std::shared_ptr<ZeroedArray<std::uint64_t>> m_layers;
    mutable std::array<Members, MostLists> m_members;
};

} // namespace gridstep
