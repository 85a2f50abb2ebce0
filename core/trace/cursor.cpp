#include "core/trace/cursor.h"

namespace gridstep {

Cursor::Cursor(std::shared_ptr<const Trace> trace)
    : m_trace(std::move(trace)),
      m_totals(m_trace->layout().events.size()),
      m_history(*m_trace),
      m_numbers(std::make_shared<ZeroedArray<std::int64_t>>(m_trace->layout().numbers))
{}

void Cursor::seek(Count index)
{
    if (m_trace->size() == 0) {
        return;
    }
    index = std::clamp<Count>(index, 0, m_trace->size() - 1);
    while (m_prepared <= index) {
        prepare();
    }
    m_history.moveTo(index);
    flipNumbersTo(index);
    addUpTo(index);
}

bool Cursor::prepare()
{
    if (m_prepared == m_trace->size()) {
        return false;
    }
    const Chunk &chunk = m_trace->chunkOf(m_prepared);
    m_history.play(chunk);
    for (const NumberFlip &flip : chunk.firstNumbers) {
        (*m_numbers)[flip.slot] ^= std::int64_t(flip.bits);
    }
    m_prepared += chunk.size();
    return true;
}

void Cursor::flipNumbersTo(Count index)
{
    forEachFlip(
        m_step.index, index,
        [this](Count step) { return m_trace->chunkOf(step).numberFlips.view(); },
        [numbers = m_numbers->data()](const NumberFlip &flip) {
            numbers[flip.slot] ^= std::int64_t(flip.bits);
        });
}

void Cursor::addUpTo(Count index)
{
    const Chunk &chunk = m_trace->chunkOf(index);
    Count next = m_step.index + 1;
    if (next > index + 1 || next < chunk.firstStep) {
        m_totals = chunk.before;
        m_peakFrontier = m_history.tideAt(index).peakBefore;
        next = chunk.firstStep;
    }
    for (; next <= index; ++next) {
        const Step step = chunk.step(next);
        ++m_totals.counts[step.event];
        m_totals.latest[step.event] = step;
        m_totals.frontier += m_trace->kindOf(step).frontier;
        m_peakFrontier = std::max(m_peakFrontier, m_totals.frontier);
    }
    m_step = chunk.step(index);
}

std::vector<Step> Cursor::stack(int most) const
{
    // Going back in time, the entry at depth d is the last push that made the stack d deep.
    std::vector<Step> entries;
    Count depth = frontier();
    Count wanted = depth;
    for (Count at = index(); at >= 0 && wanted > 0 && std::ssize(entries) < most;) {
        const Chunk &chunk = m_trace->chunkOf(at);
        if (m_history.tideAt(at).lowest >= wanted) {
            depth = chunk.before.frontier;
            at = chunk.firstStep - 1;
            continue;
        }
        const Step here = chunk.step(at--);
        depth -= m_trace->kindOf(here).frontier;
        if (depth < wanted) {
            entries.push_back(here);
            --wanted;
        }
    }
    return entries;
}

std::vector<Step> Cursor::queue(int most) const
{
    // The entries of a queue of n are the last n that were added.
    const EventMask adds = eventsWhere(m_trace->layout().events,
                                       [](const EventKind &kind) { return kind.frontier > 0; });
    std::vector<Step> entries;
    auto at = frontier() > 0 ? m_trace->find(adds, index() + 1, -frontier()) : std::nullopt;
    for (; at && *at <= index() && std::ssize(entries) < most; at = m_trace->find(adds, *at, 1)) {
        entries.push_back(m_trace->step(*at));
    }
    return entries;
}

Count Cursor::cellsTouched() const
{
    Count total = m_trace->workAt(index()) - index();
    const EventKinds &kinds = m_trace->layout().events;
    for (std::size_t event = 0; event < kinds.size(); ++event) {
        total += kinds[event].subject == Subject::None ? 0 : m_totals.counts[event];
    }
    return total;
}

} // namespace gridstep
