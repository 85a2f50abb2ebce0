#include "core/trace/recorder.h"

#include <numeric>

namespace gridstep {

Recorder::Recorder(TraceLayout layout, Listener listener)
    : m_layout(std::move(layout)),
      m_listener(std::move(listener)),
      m_keeping(m_listener.keep != nullptr),
      m_totals(m_layout.events.size()),
      m_events(m_keeping ? Chunk::Steps : 0),
      m_subjects(m_keeping ? Chunk::Steps : 0),
      m_roles(m_keeping ? m_layout.box.area() : 0),
      m_numbers(m_keeping ? m_layout.numbers : 0)
{
    std::transform(m_layout.events.begin(), m_layout.events.end(), m_paints.begin(),
                   [](const EventKind &kind) { return kind.paints; });
}

void Recorder::touch(Count cells)
{
    if (cells > 1) {
        m_extraWork += cells - 1;
        if (m_keeping) {
            m_bulkWork.push_back({m_sent + m_size, m_extraWork});
        }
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
    return std::accumulate(m_counts.begin(), m_counts.end(), Count{0});
}

Count Recorder::cellsTouched() const
{
    Count total = m_extraWork;
    for (std::size_t event = 0; event < m_layout.events.size(); ++event) {
        total += m_layout.events[event].subject == Subject::None ? 0 : Count(m_counts[event]);
    }
    return total;
}

void Recorder::flipNumber(Count slot, std::int64_t value)
{
    if (m_numbers[slot] != value) {
        m_numberFlips.push_back(
            {std::uint64_t(m_numbers[slot] ^ value), std::uint32_t(slot), std::uint16_t(m_size)});
        m_numbers[slot] = value;
    }
}

void Recorder::addUp(Chunk &chunk)
{
    std::array<int, MostEvents> change{};
    std::transform(m_layout.events.begin(), m_layout.events.end(), change.begin(),
                   [](const EventKind &kind) { return kind.frontier; });

    // Counting into several tables in turn keeps a run of equal events from waiting on itself.
    constexpr int Ways = 4;
    std::array<std::array<int, MostEvents>, Ways> counts{};
    Count frontier = m_totals.frontier;
    Count lowest = frontier;
    Count peak = m_totals.peakFrontier;
    unsigned turn = 0;
    for (const std::uint8_t event : chunk.events) {
        ++counts[turn++ % Ways][event];
        frontier += change[event];
        lowest = std::min(lowest, frontier);
        peak = std::max(peak, frontier);
    }

    chunk.before = m_totals;
    for (std::size_t event = 0; event < m_layout.events.size(); ++event) {
        for (const auto &way : counts) {
            m_totals.counts[event] += way[event];
        }
        if (m_totals.counts[event] > chunk.before.counts[event]) {
            const auto last = std::find(chunk.events.rbegin(), chunk.events.rend(), event);
            m_totals.latest[event] = chunk.step(chunk.firstStep + (chunk.events.rend() - last) - 1);
        }
    }
    m_totals.frontier = frontier;
    m_totals.peakFrontier = peak;
    chunk.lowestFrontier = lowest;
    chunk.after = m_totals;
}

void Recorder::send()
{
    // Copies are exactly as large as they need be, and the buffers stay warm in the cache.
    auto chunk = std::make_shared<Chunk>();
    chunk->firstStep = m_sent;
    chunk->events.assign(m_events.begin(), m_events.begin() + m_size);
    chunk->subjects.assign(m_subjects.begin(), m_subjects.begin() + m_size);
    chunk->roleFlips = m_roleFlips;
    chunk->numberFlips = m_numberFlips;
    chunk->bulkWork = std::exchange(m_bulkWork, {});
    addUp(*chunk);
    m_roleFlips.clear();
    m_numberFlips.clear();
    m_sent += std::exchange(m_size, 0);

    m_keeping = m_listener.keep(std::move(chunk));
    m_refused = !m_keeping;
}

} // namespace gridstep
