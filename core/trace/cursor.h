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

    const StepTag &tagOf(const Step &step) const { return m_trace->kindOf(step).tag; }
    /// Whether this step has one of these tags. See `StepTag::is`.
    template <class... Tags>
    bool is(const Tags &...tags) const
    {
        return (tagOf(m_step).is(tags) || ...);
    }
    Count item() const { return m_step.subject; }
    Cell cell() const { return cellOf(m_step); }
    Cell cellOf(const Step &step) const { return cellOf(step.subject); }
    Cell cellOf(Count item) const { return m_trace->layout().box.cellAt(item); }

    /// The latest step with one of these tags. Its index is -1 if there was none.
    template <class... Tags>
    Step latest(const Tags &...tags) const
    {
        return latestOf(eventsTagged({tags...}));
    }
    /// How many steps so far had one of these tags.
    template <class... Tags>
    Count countOf(const Tags &...tags) const
    {
        return m_totals.countOf(eventsTagged({tags...}));
    }
    EventMask eventsTagged(std::initializer_list<std::string_view> tags) const;

    template <class T>
    T operator[](const Value<T> &variable) const
    {
        const std::size_t slot = m_trace->places().values.find(variable.name);
        return Stored<T>::from(&m_totals.words[slot * WordsInAValue]);
    }

    /// A function from a cell to its value. Like `marks`, it is a live view of the cursor.
    template <class T>
    auto operator[](const Layer<T> &layer) const
    {
        return [values = m_layers, box = m_trace->layout().box,
                slot = m_trace->places().layers.find(layer.name)](Cell cell) {
            return std::bit_cast<T>((*values)[slot * box.area() + box.indexOf(cell)]);
        };
    }

    Marks marks() const { return m_history.marks(); }

    Count sizeOf(List list) const { return m_totals.sizeOf(slotOf(list)); }
    /// How many entries a list has been given so far, whether or not they are still in it.
    Count addedTo(List list) const { return m_totals.added[slotOf(list)]; }
    /// The first entries of a stack, from the top, and of a queue, from the front.
    std::vector<Count> topOf(List stack, Count most) const;
    std::vector<Count> frontOf(List queue, Count most) const;
    /// The same entries of a stack, each with the step that added it.
    std::vector<Entry> entriesOnTop(List stack, Count most) const;
    /// All the entries of a list that never holds one twice, such as a heap, in order of number.
    std::vector<Count> membersOf(List list) const;
    /// Whether this step added that entry.
    bool hasJustAdded(List list, Count item) const;

    Count peakFrontier() const { return m_peakFrontier; }
    Count cellsTouched() const;

private:
    /// Which items are in a list at some step, a bit each. It follows the cursor only when asked.
    struct Members
    {
        Count index = -1;
        std::vector<std::uint64_t> bits;
    };

    int slotOf(const List &list) const { return m_trace->places().lists.find(list.name); }
    Step latestOf(EventMask events) const;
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
