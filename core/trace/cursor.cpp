#include "core/trace/cursor.h"

#include <future>

namespace gridstep {
namespace {

/// Calls `apply` with each flip of one kind that the steps from `first` to `last` made.
template <class Flip, class Apply>
void forEachFlip(const Trace &trace, std::vector<Flip> Chunk::*kind, Count first, Count last,
                 Apply apply)
{
    while (first <= last) {
        const Chunk &chunk = trace.chunkOf(first);
        const auto endOf = [&flips = chunk.*kind](Count steps) {
            return std::partition_point(flips.begin(), flips.end(),
                                        [steps](const Flip &flip) { return flip.step < steps; });
        };
        std::for_each(endOf(first - chunk.firstStep), endOf(last - chunk.firstStep + 1), apply);
        first = chunk.firstStep + chunk.size();
    }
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
    const auto flipNumbers = [&] {
        forEachFlip(*m_trace, &Chunk::numberFlips, first, last,
                    [numbers = m_numbers->data()](const NumberFlip &flip) {
                        numbers[flip.slot] ^= std::int64_t(flip.bits);
                    });
    };
    const auto flipRoles = [&] {
        forEachFlip(*m_trace, &Chunk::roleFlips, first, last,
                    [roles = m_roles->data()](const RoleFlip &flip) {
                        roles[flip.cell] = Role(int(roles[flip.cell]) ^ flip.bits);
                    });
    };

    // On a long way with many numbers, another core flips those meanwhile.
    constexpr Count WorthAThread = 200'000;
    if (std::min(last - first, m_numbers->size()) > WorthAThread) {
        auto numbersFlipped = std::async(std::launch::async, flipNumbers);
        flipRoles();
        numbersFlipped.get();
    } else {
        flipNumbers();
        flipRoles();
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
