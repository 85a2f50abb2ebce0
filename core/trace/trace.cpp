#include "core/trace/trace.h"

#include <cstdlib>

namespace gridstep {

void Trace::append(ChunkPtr chunk)
{
    m_size += chunk->size();
    m_places = chunk->places;
    m_bytes += chunk->bytes();
    m_bulkWork.insert(m_bulkWork.end(), chunk->bulkWork.begin(), chunk->bulkWork.end());
    m_chunks.push_back(std::move(chunk));
}

void Trace::forgetPast()
{
    for (Count i = std::ssize(m_chunks) - 2; i >= 0 && m_chunks[i]; --i) {
        m_chunks[i].reset();
    }
}

std::optional<Cell> Trace::cellOf(const Step &step) const
{
    if (step.index < 0 || kindOf(step).subject != Subject::Cell) {
        return std::nullopt;
    }
    return m_layout.box.cellAt(step.subject);
}

CodePath Trace::codeOf(const Step &step) const
{
    if (kindOf(step).subject != Subject::Line) {
        // The chunk before may have been forgotten, but this one knows how it ended.
        const Chunk &chunk = chunkOf(step.index);
        const Step before = step.index > chunk.firstStep
                                ? chunk.step(step.index - 1)
                                : std::ranges::max(chunk.before.latest, {}, &Step::index);
        return (*m_layout.paths)[before.index < 0 ? 0 : kindOf(before).mark + 1][kindOf(step).mark];
    }
    const int line = int(step.subject >> 2);
    const auto answer =
        (step.subject & 2) != 0 ? std::optional((step.subject & 1) != 0) : std::nullopt;
    return line == 0 ? CodePath{} : CodePath{line, {{line, answer}}};
}

std::optional<Count> Trace::findLine(const QSet<int> &lines, Count from, int way) const
{
    if (lines.isEmpty()) {
        return std::nullopt;
    }
    if (!isOfProgram()) {
        const auto hasOne = [&lines](const CodePath &path) {
            return std::ranges::any_of(lines, [&](int line) { return path.find(line) != nullptr; });
        };
        const EventMask mayHave = eventsWhere(m_layout.events, [&](const EventKind &kind) {
            return std::ranges::any_of(*m_layout.paths,
                                       [&](const auto &paths) { return hasOne(paths[kind.mark]); });
        });
        std::optional<Count> found = find(mayHave, from, way);
        while (found && !hasOne(codeOf(step(*found)))) {
            found = find(mayHave, *found, way);
        }
        return found;
    }
    std::vector<bool> isWanted(std::ranges::max(lines) + 1);
    std::ranges::for_each(lines, [&](int line) { isWanted[line] = true; });
    for (Count index = std::min(from, m_size) + way; index >= 0 && index < m_size; index += way) {
        // A line's return is part of that line.
        if (const Step here = step(index); here.subject >> 2 < isWanted.size()
                                           && isWanted[here.subject >> 2]
                                           && kindOf(here).name() != "return") {
            return index;
        }
    }
    return std::nullopt;
}

const std::vector<Trace::Reach> &Trace::reaches() const
{
    m_isReached.resize(m_layout.box.area());
    const auto note = [this](Count step, std::uint32_t cell, Role role) {
        const bool takesIn = role != Role::None && role != Role::Bad && role != Role::Hazard
                             && role != Role::Mine && role != Role::Missed;
        if (takesIn && !m_isReached[cell]) {
            m_isReached[cell] = true;
            m_reaches.push_back({step, cell});
        }
    };
    for (; m_chunksRead < m_chunks.size(); ++m_chunksRead) {
        const Chunk &chunk = *m_chunks[m_chunksRead];
        auto paint = chunk.paints.begin();
        for (Count at = 0; at < chunk.size(); ++at) {
            const Step here = chunk.step(chunk.firstStep + at);
            note(here.index, here.subject, kindOf(here).paints);
            for (; paint != chunk.paints.end() && paint->step == at; ++paint) {
                note(here.index, paint->cell, paint->role);
            }
        }
    }
    return m_reaches;
}

std::optional<Count> Trace::find(EventMask events, Count from, Count n) const
{
    const Count way = n > 0 ? 1 : -1;
    Count left = std::abs(n);
    Count index = way > 0 ? from + 1 : std::min(from, m_size) - 1;
    while (index >= 0 && index < m_size) {
        const Chunk &chunk = chunkOf(index);
        const Count nearEnd = way > 0 ? chunk.firstStep : chunk.firstStep + chunk.size() - 1;
        const Count beyond = nearEnd + way * chunk.size();
        if (const Count inside = chunk.after.countOf(events) - chunk.before.countOf(events);
            inside == 0 || (index == nearEnd && inside < left)) {
            left -= inside;
            index = beyond;
        }
        for (; index != beyond; index += way) {
            if ((events & maskOf(int(chunk.events[index - chunk.firstStep]))) != 0 && --left == 0) {
                return index;
            }
        }
    }
    return std::nullopt;
}

std::optional<Count> Trace::firstStepAt(Cell cell) const
{
    if (!m_layout.box.contains(cell)) {
        return std::nullopt;
    }
    const auto wanted = std::uint32_t(m_layout.box.indexOf(cell));
    std::optional<Count> looked;
    for (const ChunkPtr &chunk : m_chunks) {
        const auto paint =
            std::find_if(chunk->paints.begin(), chunk->paints.end(),
                         [wanted](const Paint &each) { return each.cell == wanted; });
        const Count before = paint == chunk->paints.end() ? chunk->size() : paint->step;
        for (Count at = 0; at < before; ++at) {
            if (const Step here = chunk->step(chunk->firstStep + at);
                here.subject == wanted && cellOf(here)) {
                if (kindOf(here).paints != Role::None) {
                    return here.index;
                }
                looked = looked.value_or(here.index);
            }
        }
        if (paint != chunk->paints.end()) {
            return chunk->firstStep + before;
        }
    }
    return looked;
}

Count Trace::frontierAt(Count index) const
{
    const Chunk &chunk = chunkOf(index);
    Count size = chunk.before.sizeOf(FrontierSlot);
    for (const ListChange &change :
         between(chunk.listChanges[FrontierSlot].view(), chunk.firstStep, index, chunk)) {
        size += change.growth;
    }
    return size;
}

Count Trace::workAt(Count index) const
{
    const auto after =
        std::partition_point(m_bulkWork.begin(), m_bulkWork.end(),
                             [index](const BulkWork &bulk) { return bulk.step <= index; });
    return index + (after == m_bulkWork.begin() ? 0 : (after - 1)->extraSoFar);
}

Count Trace::stepAtWork(Count work) const
{
    Count low = 0;
    for (Count high = m_size - 1; low < high;) {
        const Count middle = (low + high + 1) / 2;
        if (workAt(middle) <= work) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

} // namespace gridstep
