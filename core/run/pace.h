#pragma once

#include "core/run/timeline.h"

namespace gridstep {

/// How a stretch of a run is spread over the time that it plays. A phase that is short enough goes
/// at a pace that can be read, and the others share what time is left equally.
class Pace
{
public:
    static constexpr double Readable = 4; ///< Steps a second.

    Pace() = default;
    Pace(const Timeline &timeline, Count from, Count to, double mostSeconds);

    /// Where the phases begin and end. More than a few dozen count as one.
    const std::vector<Count> &bounds() const { return m_bounds; }
    double seconds() const { return m_times.back(); }

    /// In positions a second.
    double speedAt(Count position) const;
    double timeAt(Count position) const;
    Count positionAt(double time) const;

private:
    std::size_t phaseAt(Count position) const;

    std::vector<Count> m_bounds{0, 1};
    std::vector<double> m_times{0, 1 / Readable}; ///< At each bound.
};

} // namespace gridstep
