#pragma once

#include "core/grid/zeroed_array.h"
#include "core/trace/chunk.h"

#include <functional>
#include <stop_token>

namespace gridstep {

/// Unwinds a solver when its run is stopped, so that no solver has to check for that itself.
struct Cancelled : std::exception
{
};

/// Where a recorder's output goes. The default is a silent run that cannot be stopped.
struct Listener
{
    /// Takes each chunk, and returns whether it wants more. If unset, no step is kept.
    std::function<bool(ChunkPtr)> keep;
    /// Told now and then how many steps have been taken, kept or not.
    std::function<void(Count)> progress;
    std::stop_token stop;
};

/// What a solver tells its story to. The same solver records, streams or runs silently,
/// depending only on the listener.
class Recorder
{
public:
    Recorder(TraceLayout layout, Listener listener);

    /// Records that something happened at a cell.
    template <class Event>
    void step(Event event, Cell cell)
    {
        count(int(event));
        if (m_keeping) {
            keep(int(event), std::uint32_t(m_numbering.of(cell)));
        }
    }

    /// Records that something happened to a numbered item, or to nothing in particular.
    template <class Event>
    void step(Event event, Count item = 0)
    {
        count(int(event));
        if (m_keeping) {
            keep(int(event), std::uint32_t(item));
        }
    }

    /// Sets a number that the picture needs, as part of the next step.
    template <class Slot>
    void note(Slot slot, std::int64_t value)
    {
        if (m_keeping) {
            flipNumber(Count(slot), value, m_numberFlips);
        }
    }

    /// The same for a number that is never set to 0, and that no picture reads until it has been
    /// set. Its first value is put in place ahead of time, so a seek has less to undo.
    void noteAhead(Count slot, std::int64_t value)
    {
        if (m_keeping) {
            flipNumber(slot, value, m_numbers[slot] == 0 ? m_firstNumbers : m_numberFlips);
        }
    }

    /// Gives a cell a role, as part of the next step.
    void paint(Cell cell, Role role)
    {
        if (m_keeping) {
            m_paints.push_back({std::uint32_t(m_numbering.of(cell)), std::uint16_t(m_size), role});
        }
    }

    /// Says that the next step touches this many cells, not one.
    void touch(Count cells);

    /// Lets the run be stopped here. Long loops that record nothing call it.
    void poll();

    /// A recorder for side work, such as checking an answer. It keeps nothing, and stops with this
    /// one.
    Recorder aside() const
    {
        return {m_layout, {.progress = m_listener.progress, .stop = m_listener.stop}};
    }

    /// Sends the steps that are left. Later ones are counted but not kept.
    void finish();

    bool isKeeping() const { return m_keeping; }
    /// Whether the listener refused steps that then happened.
    bool wasCutShort() const { return m_refused && steps() > m_sent; }
    Count steps() const;
    Count cellsTouched() const;

private:
    void count(int event)
    {
        if (++m_recent[event] == 0) [[unlikely]] {
            carry(event);
        }
    }

    /// Does as little as it can. What follows from the steps is left to whoever plays them.
    void keep(int event, std::uint32_t subject)
    {
        const Count at = m_size++;
        m_subjects[at] = subject;
        m_events[at] = EventByte(event);
        if (at + 1 == Chunk::Steps) [[unlikely]] {
            send();
        }
    }

    void carry(int event);
    Count countOf(std::size_t event) const { return m_carried[event] + m_recent[event]; }
    void flipNumber(Count slot, std::int64_t value, std::vector<NumberFlip> &flips);
    void send();
    void makeRoom();
    void addUp(Chunk &chunk);

    TraceLayout m_layout;
    CellNumbering m_numbering;
    Listener m_listener;
    bool m_keeping;
    bool m_refused = false;
    Count m_size = 0;
    Count m_sent = 0;
    Count m_extraWork = 0;
    // A count is kept in two parts. The small one is cheap to add to, and its overflow says when to
    // poll.
    std::array<std::uint16_t, MostEvents> m_recent{};
    std::array<Count, MostEvents> m_carried{};
    Totals m_totals;

    // The chunk being filled, and the state that it has reached.
    Arena m_arena;
    SharedSpan<EventByte> m_events;
    SharedSpan<std::uint32_t> m_subjects;
    std::vector<Paint> m_paints;
    std::vector<NumberFlip> m_numberFlips;
    std::vector<NumberFlip> m_firstNumbers;
    std::vector<BulkWork> m_bulkWork;
    ZeroedArray<std::int64_t> m_numbers;
};

} // namespace gridstep
