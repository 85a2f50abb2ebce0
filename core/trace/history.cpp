#include "core/trace/history.h"

#include <utility>

namespace gridstep {

History::History(const Trace &trace)
    : m_trace(&trace), m_roles(std::make_shared<ZeroedArray<Role>>(trace.layout().box.area()))
{}

template <class Apply>
void History::forEachFlipUpTo(Count index, Apply apply) const
{
    forEachFlip(
        m_index, index, [this](Count step) { return m_played[step / Chunk::Steps].flips.view(); },
        apply);
}

void History::moveTo(Count index)
{
    if (index == m_index) {
        return;
    }
    m_changed = rowsChangedUpTo(index);
    forEachFlipUpTo(index, [roles = m_roles->data()](const RoleFlip &flip) {
        roles[flip.cell] = Role(int(roles[flip.cell]) ^ int(flip.bits));
    });
    m_index = index;
    ++m_moves;
}

Box History::rowsChangedUpTo(Count index) const
{
    // A long move changes so many rows that finding them would not pay.
    constexpr Count LongMove = Count{8} * Chunk::Steps;
    const Box &box = m_trace->layout().box;
    if (std::abs(index - m_index) > LongMove) {
        return box;
    }
    Count first = box.area();
    Count last = -1;
    forEachFlipUpTo(index, [&](const RoleFlip &flip) {
        first = std::min<Count>(first, flip.cell);
        last = std::max<Count>(last, flip.cell);
    });
    return last < 0 ? Box{}
                    : Box{{box.low.x, box.cellAt(first).y}, {box.high.x, box.cellAt(last).y}};
}

History::Sizes History::measure(const Chunk &chunk)
{
    Sizes sizes{.peakFrontierBefore = m_peak};
    for (int list = 0; list < MostLists; ++list) {
        Count size = chunk.before.sizeOf(list);
        Count lowest = size;
        Count peak = m_peak;
        for (const ListChange &change : chunk.listChanges[list]) {
            size += change.growth;
            lowest = std::min(lowest, size);
            peak = std::max(peak, size);
        }
        sizes.lowest[list] = lowest;
        m_peak = list == FrontierSlot ? peak : m_peak;
    }
    return sizes;
}

void History::play(const Chunk &chunk)
{
    if (m_played.empty()) {
        m_rolesAhead = ZeroedArray<Role>(m_roles->size());
    }
    std::array<Role, MostEvents> paints{};

    const EventKinds &kinds = m_trace->layout().events;
    for (std::size_t event = 0; event < kinds.size(); ++event) {
        paints[event] = kinds[event].paints;
    }

    SharedSpan<RoleFlip> flips = m_arena.take<RoleFlip>(chunk.paintings);
    auto paintCell = [next = flips.data(), roles = m_rolesAhead.data()](
                         std::uint32_t cell, int step, Role role) mutable {
        next->cell = cell;
        next->step = std::uint16_t(step);
        next->bits = Role(int(std::exchange(roles[cell], role)) ^ int(role));
        ++next;
    };

    int step = 0;
    const auto takeStepsBefore = [&](Count end) {
        for (; step < end; ++step) {
            const auto event = std::size_t(chunk.events[step]);
            if (paints[event] != Role::None) {
                paintCell(chunk.subjects[step], step, paints[event]);
            }
        }
    };
    for (const Paint &paint : chunk.paints) {
        takeStepsBefore(paint.step);
        paintCell(paint.cell, paint.step, paint.role);
    }
    takeStepsBefore(chunk.size());
    m_played.push_back({std::move(flips), measure(chunk)});

    if (const bool isLast = chunk.size() < Chunk::Steps; isLast) {
        m_rolesAhead = ZeroedArray<Role>();
    }
}

void History::forgetPast()
{
    for (Count i = std::ssize(m_played) - 2; i >= 0 && m_played[i].flips.block; --i) {
        m_played[i].flips = {};
    }
}

} // namespace gridstep
