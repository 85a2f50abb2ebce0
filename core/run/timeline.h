#pragma once

#include "core/run/replay.h"

#include <limits>

namespace gridstep {

/// One run, or two side by side, along one line of positions. With one run a position is a step.
/// With two it is an amount of work, which keeps them level.
class Timeline
{
public:
    using EventTest = std::function<bool(int lane, const EventKind &)>;

    /// A position that follows the end of the runs as they grow.
    static constexpr Count End = std::numeric_limits<Count>::max();

    Timeline() = default;
    explicit Timeline(Replay only) { m_lanes.push_back(std::move(only)); }
    explicit Timeline(std::vector<Replay> lanes) : m_lanes(std::move(lanes)) {}

    Timeline snapshot() const;

    int laneCount() const { return int(m_lanes.size()); }
    Replay &lane(int index) { return m_lanes[index]; }
    const Replay &lane(int index) const { return m_lanes[index]; }
    bool isFinished() const;
    /// See `Replay::hasEveryStep`.
    bool hasEveryStep() const;

    Count last() const;
    Count stepOf(int lane, Count position) const;
    Count positionOf(int lane, Count step) const;

    /// The nearest position at which either run has had `n` more steps that pass the test, or
    /// `n` fewer if it is negative.
    std::optional<Count> find(const EventTest &test, Count from, Count n) const;

    /// The first position at which the two runs have done different things.
    std::optional<Count> firstDifference() const;

    /// At `End`, a run that is still going shows its result if that can be known at once.
    std::vector<Frame> framesAt(Count position);

private:
    std::vector<Replay> m_lanes;
};

} // namespace gridstep
