#include "core/trace/recorder.h"

#include <cstring>
#include <numeric>
#include <utility>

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
{}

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

void Recorder::carry(int event)
{
    m_carried[event] += Count{1} << 16;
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
    return std::accumulate(m_carried.begin(), m_carried.end(),
                           std::accumulate(m_recent.begin(), m_recent.end(), Count{0}));
}

Count Recorder::cellsTouched() const
{
    Count total = m_extraWork;
    for (std::size_t event = 0; event < m_layout.events.size(); ++event) {
        total += m_layout.events[event].subject == Subject::None ? 0 : countOf(event);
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

void Recorder::workOutChanges(Chunk &chunk)
{
    std::array<Role, MostEvents> paints{};
    std::array<int, MostEvents> changes{};
    for (std::size_t event = 0; event < m_layout.events.size(); ++event) {
        paints[event] = m_layout.events[event].paints;
        changes[event] = m_layout.events[event].frontier;
    }

    m_roleFlips.resize(std::max(m_roleFlips.size(), m_size + m_paints.size()));
    RoleFlip *flip = m_roleFlips.data();
    const auto paintCell = [&flip, roles = m_roles.data()](std::uint32_t cell, int step,
                                                           Role role) {
        const auto bits = std::uint8_t(int(std::exchange(roles[cell], role)) ^ int(role));
        if (bits != 0) [[likely]] {
            flip->cell = cell;
            flip->step = std::uint16_t(step);
            flip->bits = bits;
            ++flip;
        }
    };

    const EventByte *events = m_events.data();
    const std::uint32_t *subjects = m_subjects.data();
    Count frontier = m_totals.frontier;
    Count lowest = frontier;
    Count peak = m_totals.peakFrontier;
    int step = 0;
    const auto takeStepsBefore = [&](int end) {
        for (; step < end; ++step) {
            const auto event = std::size_t(events[step]);
            if (paints[event] != Role::None) {
                paintCell(subjects[step], step, paints[event]);
            }
            frontier += changes[event];
            lowest = std::min(lowest, frontier);
            peak = std::max(peak, frontier);
        }
    };
    for (const Paint &paint : std::exchange(m_paints, {})) {
        takeStepsBefore(paint.step);
        paintCell(paint.cell, paint.step, paint.role);
    }
    takeStepsBefore(m_size);

    chunk.roleFlips.assign(m_roleFlips.data(), flip);
    chunk.lowestFrontier = lowest;
    m_totals.frontier = frontier;
    m_totals.peakFrontier = peak;
}

void Recorder::addUp(Chunk &chunk)
{
    for (std::size_t event = 0; event < m_layout.events.size(); ++event) {
        if (std::exchange(m_totals.counts[event], countOf(event)) < countOf(event)) {
            const auto last = std::find(chunk.events.rbegin(), chunk.events.rend(), event);
            m_totals.latest[event] = chunk.step(chunk.firstStep + (chunk.events.rend() - last) - 1);
        }
    }
}

void Recorder::send()
{
    // Copies are exactly as large as they need be, and the buffers stay warm in the cache.
    auto chunk = std::make_shared<Chunk>();
    chunk->firstStep = m_sent;
    chunk->events.resize(m_size);
    std::memcpy(chunk->events.data(), m_events.data(), m_size);
    chunk->subjects.assign(m_subjects.begin(), m_subjects.begin() + m_size);
    chunk->numberFlips = m_numberFlips;
    chunk->bulkWork = std::exchange(m_bulkWork, {});
    chunk->before = m_totals;
    workOutChanges(*chunk);
    addUp(*chunk);
    chunk->after = m_totals;
    m_numberFlips.clear();
    m_sent += std::exchange(m_size, 0);

    m_keeping = m_listener.keep(std::move(chunk));
    m_refused = !m_keeping;
    poll();
}

} // namespace gridstep
