#pragma once

#include "core/trace/chunk.h"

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
    Count size() const { return m_size; }
    Count bytes() const { return m_bytes; }
    const Chunk &chunkOf(Count index) const { return *m_chunks[index / Chunk::Steps]; }
    Step step(Count index) const { return chunkOf(index).step(index); }
    std::optional<Cell> cellOf(const Step &step) const;

    /// The `n`th step after `from` that is one of these events; before it, if `n` is negative.
    std::optional<Count> find(EventMask events, Count from, Count n) const;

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
    std::vector<ChunkPtr> m_chunks;
    std::vector<BulkWork> m_bulkWork;
    Count m_size = 0;
    Count m_bytes = 0;
};

} // namespace gridstep
