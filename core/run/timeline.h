#pragma once

#include "core/run/replay.h"

#include <limits>

namespace gridstep {

/// One run, or several side by side, along one line of positions. With one run a position is a
/// step. With more it is an amount of work, which keeps them level. Beside a student's program it
/// is that program's step, and the others have then reached as many cells as it has.
class Timeline
{
public:
    using EventTest = std::function<bool(int lane, const EventKind &)>;

    /// A position that follows the end of the runs as they grow.
    static constexpr Count End = std::numeric_limits<Count>::max();

    Timeline() = default;
    explicit Timeline(Replay only) { m_lanes.push_back(std::move(only)); }
    explicit Timeline(std::vector<Replay> lanes) : m_lanes(std::move(lanes)) {}

    /// Runs the puzzles on this thread until each is past a position or over. It gives up as soon
    /// as the step `needed` is known not to fit in the budget, which they share.
    static Timeline recordUpTo(const std::vector<PuzzlePtr> &puzzles, Count position, Count needed,
                               const Listener &listener, Count budget = limits::TraceBytes);

    Timeline snapshot() const;

    int laneCount() const { return int(m_lanes.size()); }
    Replay &lane(int index) { return m_lanes[index]; }
    const Replay &lane(int index) const { return m_lanes[index]; }
    bool isFinished() const;
    /// See `Replay::hasEveryStep`.
    bool hasEveryStep() const;

    Count last() const;
    /// Whether a run shows its end at this position.
    bool isOver(int lane, Count position) const;
    Count stepOf(int lane, Count position) const;
    Count positionOf(int lane, Count step) const;

    /// The nearest position at which any run has had `n` more steps that pass the test, or
    /// `n` fewer if it is negative.
    std::optional<Count> find(const EventTest &test, Count from, Count n) const;

    /// The same for a step that runs one of a lane's lines.
    std::optional<Count> findLine(const std::function<QSet<int>(int lane)> &linesOf, Count from,
                                  int way) const;

    /// Where a student's program and a method first reach different cells.
    struct Parting
    {
        Count position = 0;
        Count agreed = 0;              ///< How many cells they had in common before it.
        int lane = 0;                  ///< The method's.
        std::optional<Cell> ofProgram; ///< Unset if it reaches no more.
        std::optional<Cell> ofMethod;
    };
    std::optional<Parting> firstParting() const;
    /// The lane of a student's program, or -1.
    int programLane() const;

    /// The first position at which two of the runs have done different things.
    std::optional<Count> firstDifference() const;
    /// The most beats of any step that begins here.
    int beatsAt(Count position) const;

    /// At `End`, a run that is still going shows its result if that can be known at once.
    std::vector<Frame> framesAt(Count position);

private:
    /// The nearest of the steps that `find` gives for each lane, from its own step.
    std::optional<Count>
    nearest(const std::function<std::optional<Count>(int lane, Count step)> &find, Count from,
            bool forwards) const;
    /// The step of one run at which it has reached as many cells as another has at a step.
    Count levelWith(int lane, int other, Count step) const;

    std::vector<Replay> m_lanes;
};

} // namespace gridstep
