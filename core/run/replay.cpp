#include "core/run/replay.h"

namespace gridstep {

Replay::Replay(PuzzlePtr puzzle)
    : m_puzzle(std::move(puzzle)),
      m_trace(std::make_shared<Trace>(m_puzzle->layout())),
      m_cursor(*m_puzzle, m_trace)
{}

Replay Replay::record(const PuzzlePtr &puzzle, Listener listener, Count budget)
{
    return recordUntil([](const Trace &) { return false; }, puzzle, std::move(listener), budget);
}

Replay Replay::recordUntil(const std::function<bool(const Trace &)> &isEnough,
                           const PuzzlePtr &puzzle, Listener listener, Count budget)
{
    struct Enough : std::exception
    {
    };
    Replay replay(puzzle);
    listener.keep = [&](ChunkPtr chunk) {
        replay.append(std::move(chunk));
        if (isEnough(replay.trace())) {
            throw Enough();
        }
        return replay.trace().bytes() < budget;
    };
    try {
        replay.finish(solve(*puzzle, std::move(listener)));
    } catch (const Enough &) {
        return replay;
    }
    return replay;
}

Replay Replay::snapshot() const
{
    Replay copy(m_puzzle);
    *copy.m_trace = *m_trace;
    copy.m_outcome = m_outcome;
    return copy;
}

Count Replay::bytes() const
{
    const TraceLayout &layout = m_trace->layout();
    return m_trace->bytes() + layout.box.area() * (1 + layout.layers * Count(sizeof(std::int64_t)));
}

Count Replay::lastStep() const
{
    return std::max<Count>(0, m_trace->size() - (wasCutShort() ? 0 : 1));
}

const std::optional<Frame> &Replay::instantResult()
{
    if (!m_instantResult) {
        m_instantResult = m_puzzle->instantResult();
    }
    return m_instantResult;
}

const Moment &Replay::cursorAt(Count step)
{
    m_cursor.seek(step);
    return m_cursor;
}

Frame Replay::frameAt(Count step)
{
    if (step < m_trace->size() || !m_outcome || !m_outcome->wasCutShort) {
        return m_puzzle->frameAt(cursorAt(step));
    }

    const Outcome &outcome = *m_outcome;
    if (outcome.lastFrame) {
        return m_puzzle->adopted(outcome.lastFrame());
    }
    Frame frame = instantResult().value_or(Frame{
        .picture = outcome.picture.value_or(m_puzzle->board()), .legend = m_puzzle->legend()});
    frame.tally = {m_puzzle->setup().answerName, abridged(outcome.answerShown())};
    frame.sentence =
        phrase("The run went on for %1 steps that were not kept, and its answer is %2.",
               outcome.steps - m_trace->size(), abridged(outcome.answerShown()));
    frame.cellsTouched = outcome.cellsTouched;
    frame.peakFrontier = outcome.peakFrontier;
    return frame;
}

} // namespace gridstep
