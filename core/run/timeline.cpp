#include "core/run/timeline.h"

namespace gridstep {
namespace {

/// The step at which two chunks' changes first differ.
template <class Change>
Count firstDifferentChange(const SharedSpan<Change> &a, const SharedSpan<Change> &b)
{
    const auto differ = std::ranges::mismatch(a.view(), b.view());
    return std::min(differ.in1 == a.view().end() ? Chunk::Steps : differ.in1->step,
                    differ.in2 == b.view().end() ? Chunk::Steps : differ.in2->step);
}

std::optional<Count> firstDifferentStep(const Trace &a, const Trace &b)
{
    const Count shared = std::min(a.size(), b.size());
    for (Count first = 0; first < shared; first += Chunk::Steps) {
        const Chunk &one = a.chunkOf(first);
        const Chunk &other = b.chunkOf(first);
        const Count end =
            std::min({shared, first + firstDifferentChange(one.valueChanges, other.valueChanges),
                      first + firstDifferentChange(one.layerFlips, other.layerFlips)});
        for (Count index = first; index < end; ++index) {
            const Step x = a.step(index);
            const Step y = b.step(index);
            if (a.kindOf(x).name != b.kindOf(y).name || a.cellOf(x) != b.cellOf(y)
                || (!a.cellOf(x) && x.subject != y.subject)) {
                return index;
            }
        }
        if (end < std::min(first + Chunk::Steps, shared)) {
            return end;
        }
    }
    return std::nullopt;
}

} // namespace

Timeline Timeline::recordUpTo(const std::vector<PuzzlePtr> &puzzles, Count position, Count needed,
                              const Listener &listener, Count budget)
{
    const bool isAlone = puzzles.size() == 1;
    budget /= std::ssize(puzzles);
    const auto isEnough = [=](const Trace &trace) {
        // Once memory is full, the rest of a run adds only one position: its end.
        if (isAlone && trace.bytes() >= budget && needed != End && needed > trace.size()) {
            return true;
        }
        const Count last = trace.size() - 1;
        return trace.size() % Chunk::Steps == 0 && (isAlone ? last : trace.workAt(last)) > position;
    };
    Timeline timeline;
    for (const PuzzlePtr &puzzle : puzzles) {
        timeline.m_lanes.push_back(Replay::recordUntil(isEnough, puzzle, listener, budget));
    }
    return timeline;
}

Timeline Timeline::snapshot() const
{
    Timeline copy;
    for (const Replay &replay : m_lanes) {
        copy.m_lanes.push_back(replay.snapshot());
    }
    return copy;
}

bool Timeline::isFinished() const
{
    return std::all_of(m_lanes.begin(), m_lanes.end(),
                       [](const Replay &replay) { return replay.outcome().has_value(); });
}

bool Timeline::hasEveryStep() const
{
    return std::all_of(m_lanes.begin(), m_lanes.end(), std::mem_fn(&Replay::hasEveryStep));
}

Count Timeline::last() const
{
    Count position = 0;
    for (int i = 0; i < laneCount(); ++i) {
        position = std::max(position, positionOf(i, lane(i).lastStep()));
    }
    return position;
}

bool Timeline::isOver(int index, Count position) const
{
    return position == End
           || (lane(index).outcome() && stepOf(index, position) == lane(index).lastStep());
}

Count Timeline::stepOf(int index, Count position) const
{
    const Replay &replay = lane(index);
    if (position >= positionOf(index, replay.lastStep())) {
        return replay.lastStep();
    }
    return laneCount() == 1 ? position : replay.trace().stepAtWork(position);
}

Count Timeline::positionOf(int index, Count step) const
{
    return laneCount() == 1 ? step : lane(index).trace().workAt(step);
}

std::optional<Count> Timeline::find(const EventTest &test, Count from, Count n) const
{
    std::optional<Count> nearest;
    for (int i = 0; i < laneCount(); ++i) {
        const Trace &trace = lane(i).trace();
        const EventMask events = eventsWhere(trace.layout().events,
                                             [&](const EventKind &kind) { return test(i, kind); });
        const Count step = stepOf(i, from);
        const bool isPastStep = n < 0 && positionOf(i, step) < from;
        if (const auto found = trace.find(events, isPastStep ? step + 1 : step, n)) {
            const Count position = positionOf(i, *found);
            if (!nearest || (n > 0) == (position < *nearest)) {
                nearest = position;
            }
        }
    }
    return nearest;
}

std::optional<Count> Timeline::firstDifference() const
{
    std::optional<Count> first;
    for (int other = 1; other < laneCount(); ++other) {
        if (const auto step = firstDifferentStep(lane(0).trace(), lane(other).trace())) {
            first = std::min(first.value_or(End),
                             std::max(positionOf(0, *step), positionOf(other, *step)));
        }
    }
    return first;
}

std::vector<Frame> Timeline::framesAt(Count position)
{
    std::vector<Frame> frames;
    frames.reserve(m_lanes.size());
    for (int i = 0; i < laneCount(); ++i) {
        Replay &replay = lane(i);
        auto instant = position == End && !replay.outcome() ? replay.instantResult() : std::nullopt;
        frames.push_back(instant ? std::move(*instant) : replay.frameAt(stepOf(i, position)));
    }
    return frames;
}

} // namespace gridstep
