#pragma once

#include "core/trace/chunk.h"

#include <QSet>
#include <optional>

namespace gridstep {

/// The record of one run, as far as it has come. Copies share their chunks.
class Trace
{
public:
    explicit Trace(TraceLayout layout) : m_layout(std::move(layout)) {}

    void append(ChunkPtr chunk);

    /// Frees all but the newest chunk, for a reader that only ever moves forwards.
    void forgetPast();

    const TraceLayout &layout() const { return m_layout; }
    const EventKind &kindOf(const Step &step) const { return m_layout.events[step.event]; }
    const TraceSlots &places() const { return m_places; }
    Count size() const { return m_size; }
    Count bytes() const { return m_bytes; }
    const Chunk &chunkOf(Count index) const { return *m_chunks[index / Chunk::Steps]; }
    Step step(Count index) const { return chunkOf(index).step(index); }
    std::optional<Cell> cellOf(const Step &step) const;
    /// The lines that a step runs.
    CodePath codeOf(const Step &step) const;
    /// Whether it is the run of a real program. See `Subject::Line`.
    bool isOfProgram() const
    {
        return !m_layout.events.empty() && m_layout.events.front().subject == Subject::Line;
    }

    /// The `n`th step after `from` that is one of these events; before it, if `n` is negative.
    std::optional<Count> find(EventMask events, Count from, Count n) const;

    /// The nearest step after `from` that runs one of these lines; before it, if `way` is negative.
    std::optional<Count> findLine(const QSet<int> &lines, Count from, int way) const;

    struct Reach
    {
        Count step = 0;
        std::uint32_t cell = 0;
    };
    /// The cells that the run has taken in, each with the first step that did, in that order.
    const std::vector<Reach> &reaches() const;

    /// The first step that gives this cell a role, or failing that the first that looks at it.
    std::optional<Count> firstStepAt(Cell cell) const;

    /// The size of the frontier after a step.
    Count frontierAt(Count index) const;

    /// Work done up to a step: one for each step, or the cells that it touches if that is more.
    Count workAt(Count index) const;
    /// The last step that is done after that much work.
    Count stepAtWork(Count work) const;

private:
    TraceLayout m_layout;
    TraceSlots m_places;
    std::vector<ChunkPtr> m_chunks;
    std::vector<BulkWork> m_bulkWork;
    Count m_size = 0;
    Count m_bytes = 0;

    // Worked out when first asked for.
    mutable std::vector<Reach> m_reaches;
    mutable std::vector<bool> m_isReached;
    mutable std::size_t m_chunksRead = 0;
};

} // namespace gridstep
