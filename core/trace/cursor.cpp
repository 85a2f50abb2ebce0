#include "core/trace/cursor.h"

#include <span>

namespace gridstep {
namespace {

/// The flips that a chunk's steps from `first` to `last` made.
template <class Flip>
std::span<const Flip> flipsOf(const std::vector<Flip> &flips, Count first, Count last)
{
    return {std::partition_point(flips.begin(), flips.end(),
                                 [first](const Flip &flip) { return flip.step < first; }),
            std::partition_point(flips.begin(), flips.end(),
                                 [last](const Flip &flip) { return flip.step <= last; })};
}

} // namespace

Cursor::Cursor(std::shared_ptr<const Trace> trace)
    : m_trace(std::move(trace)),
      m_totals(m_trace->layout().events.size()),
      m_roles(std::make_shared<ZeroedArray<Role>>(m_trace->layout().box.area())),
      m_numbers(std::make_shared<ZeroedArray<std::int64_t>>(m_trace->layout().numbers))
{}

void Cursor::seek(Count index)
{
    if (m_trace->size() == 0) {
        return;
    }
    index = std::clamp<Count>(index, 0, m_trace->size() - 1);
    flipBetween(std::min(index, m_step.index) + 1, std::max(index, m_step.index));
    addUpTo(index);
}

void Cursor::flipBetween(Count first, Count last)
{
    Role *roles = m_roles->data();
    std::int64_t *numbers = m_numbers->data();
    while (first <= last) {
        const Chunk &chunk = m_trace->chunkOf(first);
        const Count from = first - chunk.firstStep;
        const Count to = last - chunk.firstStep;
        for (const RoleFlip &flip : flipsOf(chunk.roleFlips, from, to)) {
            roles[flip.cell] = Role(int(roles[flip.cell]) ^ flip.bits);
        }
        for (const NumberFlip &flip : flipsOf(chunk.numberFlips, from, to)) {
            numbers[flip.slot] ^= std::int64_t(flip.bits);
        }
        first = chunk.firstStep + chunk.size();
    }
}

void Cursor::addUpTo(Count index)
{
    const Chunk &chunk = m_trace->chunkOf(index);
    Count next = m_step.index + 1;
    if (next > index + 1 || next < chunk.firstStep) {
        m_totals = chunk.before;
        next = chunk.firstStep;
    }
    for (; next <= index; ++next) {
        const Step step = chunk.step(next);
        ++m_totals.counts[step.event];
        m_totals.latest[step.event] = step;
        m_totals.frontier += m_trace->kindOf(step).frontier;
        m_totals.peakFrontier = std::max(m_totals.peakFrontier, m_totals.frontier);
    }
    m_step = chunk.step(index);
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
