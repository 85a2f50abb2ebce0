#include "core/run/pace.h"

#include <cmath>

namespace gridstep {

Pace::Pace(const Timeline &timeline, Count from, Count to, double mostSeconds) : m_bounds{from}
{
    constexpr std::size_t MostPhases = 40;
    const auto isPhase = [](int, const EventKind &kind) { return kind.level == Level::Phase; };
    for (auto next = timeline.find(isPhase, from, 1);
         next && *next < to && m_bounds.size() <= MostPhases;
         next = timeline.find(isPhase, *next, 1)) {
        m_bounds.push_back(*next);
    }
    m_bounds.resize(m_bounds.size() > MostPhases ? 1 : m_bounds.size());
    m_bounds.push_back(std::max(to, from + 1));

    std::vector<double> wanted;
    for (std::size_t i = 1; i < m_bounds.size(); ++i) {
        wanted.push_back(double(m_bounds[i] - m_bounds[i - 1]) / Readable);
    }
    // From the shortest up, each takes what it wants, until that is more than an equal share.
    std::vector<double> sorted = wanted;
    std::ranges::sort(sorted);
    double share = mostSeconds;
    for (auto left = double(sorted.size()); const double seconds : sorted) {
        share = mostSeconds / left--;
        if (seconds > share) {
            break;
        }
        mostSeconds -= seconds;
    }
    m_times = {0};
    for (const double seconds : wanted) {
        m_times.push_back(m_times.back() + std::min(seconds, share));
    }
}

std::size_t Pace::phaseAt(Count position) const
{
    return std::upper_bound(m_bounds.begin() + 1, m_bounds.end() - 1, position) - m_bounds.begin()
           - 1;
}

double Pace::speedAt(Count position) const
{
    const std::size_t phase = phaseAt(position);
    return double(m_bounds[phase + 1] - m_bounds[phase]) / (m_times[phase + 1] - m_times[phase]);
}

double Pace::timeAt(Count position) const
{
    position = std::clamp(position, m_bounds.front(), m_bounds.back());
    const std::size_t phase = phaseAt(position);
    return m_times[phase] + double(position - m_bounds[phase]) / speedAt(position);
}

Count Pace::positionAt(double time) const
{
    time = std::clamp(time, 0.0, seconds());
    const std::size_t phase =
        std::upper_bound(m_times.begin() + 1, m_times.end() - 1, time) - m_times.begin() - 1;
    return m_bounds[phase] + std::llround((time - m_times[phase]) * speedAt(m_bounds[phase]));
}

} // namespace gridstep
