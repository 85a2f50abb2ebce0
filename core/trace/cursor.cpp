#include "core/trace/cursor.h"

#include <bit>

namespace gridstep {

Cursor::Cursor(std::shared_ptr<const Trace> trace)
    : m_trace(std::move(trace)),
      m_totals(m_trace->layout().events.size()),
      m_history(*m_trace),
      m_layers(std::make_shared<ZeroedArray<std::uint64_t>>(m_trace->layout().layers
                                                            * m_trace->layout().box.area()))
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
    forEachFlip(
        m_step.index, index,
        [this](Count step) { return m_trace->chunkOf(step).layerFlips.view(); },
        [values = m_layers->data()](const LayerFlip &flip) { values[flip.slot] ^= flip.bits; });
    addUpTo(index);
}

bool Cursor::prepare()
{
    if (m_prepared == m_trace->size()) {
        return false;
    }
    const Chunk &chunk = m_trace->chunkOf(m_prepared);
    m_history.play(chunk);
    m_prepared += chunk.size();
    return true;
}

void Cursor::addUpTo(Count index)
{
    const Chunk &chunk = m_trace->chunkOf(index);
    Count next = m_step.index + 1;
    if (next > index + 1 || next < chunk.firstStep) {
        m_totals = chunk.before;
        m_peakFrontier = m_history.sizesAt(index).peakFrontierBefore;
        next = chunk.firstStep;
    }
    for (const ValueChange &change : between(chunk.valueChanges.view(), next, index, chunk)) {
        m_totals.words[change.word] = change.bits;
    }
    for (int list = 0; list < MostLists; ++list) {
        for (const ListChange &change :
             between(chunk.listChanges[list].view(), next, index, chunk)) {
            ++(change.growth > 0 ? m_totals.added : m_totals.removed)[list];
            m_peakFrontier = std::max(m_peakFrontier, m_totals.sizeOf(FrontierSlot));
        }
    }
    for (; next <= index; ++next) {
        const Step step = chunk.step(next);
        ++m_totals.counts[step.event];
        m_totals.latest[step.event] = step;
    }
    m_step = chunk.step(index);
}

EventMask Cursor::eventsTagged(std::initializer_list<std::string_view> tags) const
{
    return eventsWhere(m_trace->layout().events, [tags](const EventKind &kind) {
        return std::ranges::any_of(tags, [&](std::string_view tag) { return kind.tag.is(tag); });
    });
}

Step Cursor::latestOf(EventMask events) const
{
    Step found;
    for (const Step &step : m_totals.latest) {
        found = step.index > found.index && (events & maskOf(step.event)) != 0 ? step : found;
    }
    return found;
}

std::vector<Count> Cursor::topOf(List stack, Count most) const
{
    std::vector<Count> items;
    std::ranges::transform(entriesOnTop(stack, most), std::back_inserter(items), &Entry::item);
    return items;
}

std::vector<Cursor::Entry> Cursor::entriesOnTop(List stack, Count most) const
{
    // Going back in time, the entry at depth d is the last push that made the stack d deep.
    std::vector<Entry> entries;
    Count wanted = sizeOf(stack);
    const auto isFull = [&] { return wanted == 0 || std::ssize(entries) == most; };
    for (Count at = index(), depth = wanted; !isFull();) {
        const Chunk &chunk = m_trace->chunkOf(at);
        if (m_history.sizesAt(at).lowest[slotOf(stack)] < wanted) {
            const auto changes =
                between(chunk.listChanges[slotOf(stack)].view(), chunk.firstStep, at, chunk);
            for (auto change = changes.rbegin(); change != changes.rend() && !isFull(); ++change) {
                depth -= change->growth;
                if (depth < wanted) {
                    entries.push_back({change->item, chunk.firstStep + change->step});
                    --wanted;
                }
            }
        }
        depth = chunk.before.sizeOf(slotOf(stack));
        at = chunk.firstStep - 1;
    }
    return entries;
}

std::vector<Count> Cursor::frontOf(List queue, Count most) const
{
    // Once n entries have left a queue, its front is the one that was added after n others.
    const Count first = m_totals.removed[slotOf(queue)];
    const Count end = first + std::min(most, sizeOf(queue));
    std::vector<Count> entries;
    for (Count at = 0; first + std::ssize(entries) < end; at += Chunk::Steps) {
        const Chunk &chunk = m_trace->chunkOf(at);
        if (chunk.after.added[slotOf(queue)] <= first) {
            continue;
        }
        Count added = chunk.before.added[slotOf(queue)];
        for (const ListChange &change : chunk.listChanges[slotOf(queue)]) {
            added += change.growth > 0 ? 1 : 0;
            if (change.growth > 0 && added > first && added <= end) {
                entries.push_back(change.item);
            }
        }
    }
    return entries;
}

std::vector<Count> Cursor::membersOf(List list) const
{
    auto &[followed, bits] = m_members[slotOf(list)];
    forEachFlip(
        std::exchange(followed, index()), index(),
        [&](Count step) { return m_trace->chunkOf(step).listChanges[slotOf(list)].view(); },
        [&bits = bits](const ListChange &change) {
            bits.resize(std::max<std::size_t>(bits.size(), change.item / 64 + 1));
            bits[change.item / 64] ^= std::uint64_t{1} << change.item % 64;
        });
    std::vector<Count> members;
    for (Count word = 0; word < std::ssize(bits); ++word) {
        for (std::uint64_t left = bits[word]; left != 0; left &= left - 1) {
            members.push_back(word * 64 + std::countr_zero(left));
        }
    }
    return members;
}

bool Cursor::hasJustAdded(List list, Count item) const
{
    const Chunk &chunk = m_trace->chunkOf(index());
    const auto changes = between(chunk.listChanges[slotOf(list)].view(), index(), index(), chunk);
    return !changes.empty() && changes.back().growth > 0 && changes.back().item == item;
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
