#include "core/trace/recorder.h"

#include <utility>

namespace gridstep {

Recorder::Recorder(TraceLayout layout, Listener listener)
    : m_layout(std::move(layout)),
      m_numbering(m_layout.box.low, m_layout.box.width()),
      m_listener(std::move(listener)),
      m_keeping(m_listener.keep != nullptr),
      m_totals(m_layout.events.size()),
      m_totalsSent(m_totals)
{
    for (std::size_t event = 0; event < m_layout.events.size(); ++event) {
        m_eventOf[m_layout.events[event].tag.key] = EventByte(event);
    }
    makeRoom();
}

void Recorder::touch(Count cells)
{
    if (cells > 1) {
        m_extraWork += cells - 1;
        if (m_keeping) {
            m_bulkWork.push_back({m_sent + m_size, m_extraWork});
        }
    }
    // Steps of a few cells each come fast enough for their count to do the polling.
    if (constexpr Count Many = 64; cells >= Many) {
        poll();
    }
}

void Recorder::poll()
{
    if (m_listener.stop.stop_requested()) {
        throw Cancelled();
    }
    if (m_listener.progress) {
        m_listener.progress(steps());
    }
}

void Recorder::carry(EventByte event)
{
    m_carried[int(event)] += Count{1} << 16;
    poll();
}

void Recorder::finish()
{
    if (m_keeping && m_size > 0) {
        send();
    }
    m_refused = wasCutShort();
    m_keeping = false;
}

Count Recorder::steps() const
{
    Count total = 0;
    for (std::size_t event = 0; event < m_layout.events.size(); ++event) {
        total += countOf(event);
    }
    return total;
}

Count Recorder::cellsTouched() const
{
    Count total = m_extraWork;
    for (std::size_t event = 0; event < m_layout.events.size(); ++event) {
        total += m_layout.events[event].subject == Subject::None ? 0 : countOf(event);
    }
    return total;
}

void Recorder::makeRoom()
{
    if (m_keeping) {
        m_events = m_arena.take<EventByte>(Chunk::Steps);
        m_subjects = m_arena.take<std::uint32_t>(Chunk::Steps);
    }
}

void Recorder::addUp(Chunk &chunk)
{
    chunk.before = m_totalsSent;
    chunk.paintings = std::ssize(chunk.paints);
    EventMask unfound = 0;
    for (std::size_t event = 0; event < m_layout.events.size(); ++event) {
        const Count times = countOf(event) - m_totals.counts[event];
        if (times > 0) {
            const EventKind &kind = m_layout.events[event];
            unfound |= maskOf(event);
            m_totals.counts[event] += times;

            chunk.paintings += kind.paints == Role::None ? 0 : times;
        }
    }
    for (Count at = chunk.size() - 1; unfound != 0; --at) {
        if (const EventByte event = chunk.events[at]; (unfound & maskOf(int(event))) != 0) {
            unfound ^= maskOf(int(event));
            m_totals.latest[int(event)] = chunk.step(chunk.firstStep + at);
        }
    }
    m_totals.words = m_words;
    chunk.after = m_totalsSent = m_totals;
}

void Recorder::send()
{
    auto chunk = std::make_shared<Chunk>();
    chunk->firstStep = m_sent;
    chunk->length = m_size;
    chunk->places = m_places;
    chunk->events = std::move(m_events);
    chunk->subjects = std::move(m_subjects);
    const auto take = [this](auto &changes) {
        auto copy = m_arena.copyOf(changes);
        changes.clear();
        return copy;
    };
    chunk->paints = take(m_paints);
    chunk->valueChanges = take(m_valueChanges);
    std::ranges::transform(m_listChanges, chunk->listChanges.begin(), take);
    chunk->layerFlips = take(m_layerFlips);
    chunk->bulkWork = std::exchange(m_bulkWork, {});
    chunk->attachment = m_takeAttachment ? m_takeAttachment() : nullptr;
    addUp(*chunk);

    m_sent += std::exchange(m_size, 0);

    m_keeping = m_listener.keep(std::move(chunk));
    m_refused = !m_keeping;
    makeRoom();
    poll();
}

} // namespace gridstep
