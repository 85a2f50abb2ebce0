#pragma once

#include "core/input/limits.h"
#include "core/kit/puzzle.h"

namespace gridstep {

/// One run as its viewer has it: the steps that have arrived, a cursor, and at last the outcome.
class Replay
{
public:
    explicit Replay(PuzzlePtr puzzle);

    /// Runs the puzzle on this thread, keeping the steps that fit the budget.
    static Replay record(const PuzzlePtr &puzzle, Listener listener = {},
                         Count budget = limits::TraceBytes);

    /// Runs the puzzle on this thread only until `isEnough` says so, as it is asked after each
    /// chunk. A run that is stopped has no outcome.
    static Replay recordUntil(const std::function<bool(const Trace &)> &isEnough,
                              const PuzzlePtr &puzzle, Listener listener, Count budget);

    /// The run so far with a cursor of its own, for another thread to use.
    Replay snapshot() const;

    void append(ChunkPtr chunk) { m_trace->append(std::move(chunk)); }
    void finish(Outcome outcome) { m_outcome = std::move(outcome); }

    const PuzzlePtr &puzzle() const { return m_puzzle; }
    const Trace &trace() const { return *m_trace; }
    const std::optional<Outcome> &outcome() const { return m_outcome; }

    /// The memory of its steps, and the most that its cursor's cells and numbers can take.
    Count bytes() const;

    /// Whether the run is over, and none of its steps was dropped.
    bool hasEveryStep() const { return m_outcome && !m_outcome->wasCutShort; }

    /// A run that was cut short has one step more than were kept: its end.
    Count lastStep() const;

    /// The puzzle's own, worked out once.
    const std::optional<Frame> &instantResult();

    /// See `Cursor::prepare`.
    bool prepareCursor() { return m_cursor.prepare(); }
    const Moment &cursorAt(Count step);
    /// Its marks are live: the frame holds until the cursor next moves.
    Frame frameAt(Count step);

private:
    bool wasCutShort() const { return m_outcome && m_outcome->wasCutShort; }

    PuzzlePtr m_puzzle;
    std::shared_ptr<Trace> m_trace;
    Moment m_cursor;
    std::optional<Outcome> m_outcome;
    std::optional<Frame> m_instantResult;
};

} // namespace gridstep
