#pragma once

#include "core/trace/chunk.h"

#include <bit>
#include <exception>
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
/// depending only on the listener. Every change belongs to the step that comes after it.
class Recorder
{
public:
    explicit Recorder(TraceLayout layout = {}, Listener listener = {});

    /// Records that something happened at a cell, to a numbered item, or to nothing in particular.
    template <class Subject = Count>
    void step(const StepTag &tag, Subject subject = 0)
    {
        if (++m_recent[tag.key] == 0) [[unlikely]] {
            carry(m_eventOf[tag.key]);
        }
        if (m_keeping) {
            keep(m_eventOf[tag.key], numberOf(subject));
        }
    }

    /// Keeps the value of a variable.
    template <class T>
    void set(const Value<T> &variable, const std::type_identity_t<T> &value)
    {
        if (m_keeping) {
            int word = m_places.values.take(variable.name) * WordsInAValue;
            for (const std::uint32_t bits : Stored<T>::wordsOf(value)) {
                if (std::exchange(m_words[word], bits) != bits) {
                    m_valueChanges.push_back({bits, std::uint16_t(m_size), std::uint16_t(word)});
                }
                ++word;
            }
        }
    }

    /// Gives a cell a role. `Role::None` takes its mark off.
    void paint(Cell cell, Role role)
    {
        if (m_keeping) {
            m_paints.push_back({numberOf(cell), std::uint16_t(m_size), role});
        }
    }

    // For the containers.
    template <class Item>
    void add(const List &list, Item item)
    {
        if (m_keeping) {
            const int slot = m_places.lists.take(list.name);
            ++m_totals.added[slot];
            logChange(slot, numberOf(item), 1);
        }
    }
    template <class Item>
    void remove(const List &list, Item item)
    {
        if (m_keeping) {
            const int slot = m_places.lists.find(list.name);
            ++m_totals.removed[slot];
            logChange(slot, numberOf(item), -1);
        }
    }
    template <class T>
    void change(const Layer<T> &layer, Cell cell, T from, T to)
    {
        if (m_keeping) {
            m_layerFlips.push_back(
                {std::bit_cast<std::uint64_t>(from) ^ std::bit_cast<std::uint64_t>(to),
                 std::uint32_t(m_places.layers.take(layer.name) * box().area() + numberOf(cell)),
                 std::uint16_t(m_size)});
        }
    }

    /// `take` is asked for each chunk's attachment, just after that chunk's last step.
    void attach(std::function<std::shared_ptr<const Attachment>()> take)
    {
        m_takeAttachment = std::move(take);
    }

    /// Says that the next step touches this many cells, not one.
    void touch(Count cells);
    /// Lets the run be stopped here. Long loops that record nothing call it.
    void poll();

    /// A recorder for side work, such as checking an answer. It keeps nothing, and stops with this
    /// one.
    Recorder aside() const { return aside(m_layout); }
    Recorder aside(TraceLayout layout) const
    {
        return Recorder(std::move(layout),
                        {.progress = m_listener.progress, .stop = m_listener.stop});
    }

    /// Sends the steps that are left.
    void finish();

    /// Holds the cell of every step.
    const Box &box() const { return m_layout.box; }
    bool isKeeping() const { return m_keeping; }
    /// Whether the listener refused steps that then happened.
    bool wasCutShort() const { return m_refused && steps() > m_sent; }
    Count steps() const;
    Count cellsTouched() const;

private:
    std::uint32_t numberOf(Cell cell) const { return std::uint32_t(m_numbering.of(cell)); }
    static std::uint32_t numberOf(Count item) { return std::uint32_t(item); }

    /// Does as little as it can. What follows from the steps is left to whoever plays them.
    void keep(EventByte event, std::uint32_t subject)
    {
        const Count at = m_size++;
        m_subjects[at] = subject;
        m_events[at] = event;
        if (at + 1 == Chunk::Steps) [[unlikely]] {
            send();
        }
    }

    void logChange(int slot, std::uint32_t item, std::int16_t growth)
    {
        m_listChanges[slot].push_back({item, std::uint16_t(m_size), growth});
    }

    void carry(EventByte event);
    Count countOf(std::size_t event) const
    {
        return m_carried[event] + m_recent[m_layout.events[event].tag.key];
    }
    void send();
    void makeRoom();
    void addUp(Chunk &chunk);

    TraceLayout m_layout;
    CellNumbering m_numbering;
    Listener m_listener;
    std::function<std::shared_ptr<const Attachment>()> m_takeAttachment;
    bool m_keeping;
    bool m_refused = false;
    Count m_size = 0;
    Count m_sent = 0;
    Count m_extraWork = 0;

    // A count is kept in two parts. The small one is cheap to add to, and its overflow says when to
    // poll.
    std::array<std::uint16_t, StepTag::Keys> m_recent{};
    std::array<Count, MostEvents> m_carried{};
    std::array<EventByte, StepTag::Keys> m_eventOf{};
    TraceSlots m_places;
    ValueWords m_words{};
    Totals m_totals;
    Totals m_totalsSent;

    // The chunk being filled.
    Arena m_arena;
    SharedSpan<EventByte> m_events;
    SharedSpan<std::uint32_t> m_subjects;
    std::vector<Paint> m_paints;
    std::vector<ValueChange> m_valueChanges;
    std::array<std::vector<ListChange>, MostLists> m_listChanges;
    std::vector<LayerFlip> m_layerFlips;
    std::vector<BulkWork> m_bulkWork;
};

} // namespace gridstep
