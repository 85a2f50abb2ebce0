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
            if (a.kindOf(x).name() != b.kindOf(y).name() || a.cellOf(x) != b.cellOf(y)
                || (!a.cellOf(x) && !a.isOfProgram() && x.subject != y.subject)) {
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
    const bool hasProgram = std::ranges::any_of(puzzles, &Puzzle::isProgram);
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
        // Beside a program, a method's steps are found by the cells that it reaches.
        timeline.m_lanes.push_back(hasProgram && !puzzle->isProgram()
                                       ? Replay::record(puzzle, listener, budget)
                                       : Replay::recordUntil(isEnough, puzzle, listener, budget));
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
    if (const int program = programLane(); program >= 0) {
        return levelWith(index, program, position);
    }
    return laneCount() == 1 ? position : replay.trace().stepAtWork(position);
}

Count Timeline::positionOf(int index, Count step) const
{
    if (const int program = programLane(); program >= 0) {
        return levelWith(program, index, step);
    }
    return laneCount() == 1 ? step : lane(index).trace().workAt(step);
}

int Timeline::programLane() const
{
    const auto found =
        std::ranges::find_if(m_lanes, [](const Replay &run) { return run.puzzle()->isProgram(); });
    return found == m_lanes.end() ? -1 : int(found - m_lanes.begin());
}

Count Timeline::levelWith(int index, int other, Count step) const
{
    if (index == other) {
        return step;
    }
    if (step >= lane(other).lastStep()) {
        return lane(index).lastStep();
    }
    const auto &theirs = lane(other).trace().reaches();
    const auto &own = lane(index).trace().reaches();
    const Count reached =
        std::ranges::upper_bound(theirs, step, {}, &Trace::Reach::step) - theirs.begin();
    if (reached > std::ssize(own)) {
        return index == programLane() ? lane(index).lastStep()
                                      : std::max<Count>(0, lane(index).lastStep() - 1);
    }
    return reached == 0 ? 0 : own[reached - 1].step;
}

std::optional<Timeline::Parting> Timeline::firstParting() const
{
    const int program = programLane();
    std::optional<Parting> first;
    for (int other = 0; other < laneCount() && program >= 0; ++other) {
        const auto cellOf = [this](int index, Count count) {
            const Trace &trace = lane(index).trace();
            return count < std::ssize(trace.reaches())
                       ? std::optional(trace.layout().box.cellAt(trace.reaches()[count].cell))
                       : std::nullopt;
        };
        Count count = 0;
        while (cellOf(program, count) && cellOf(program, count) == cellOf(other, count)) {
            ++count;
        }
        const Parting parting{cellOf(program, count) ? lane(program).trace().reaches()[count].step
                                                     : last(),
                              count, other, cellOf(program, count), cellOf(other, count)};
        // A run that lacks a cell may only not have come to it yet.
        const bool isKnown = (parting.ofProgram || lane(program).hasEveryStep())
                             && (parting.ofMethod || lane(other).hasEveryStep());
        if (isKnown && parting.ofProgram != parting.ofMethod && (!first || count < first->agreed)) {
            first = parting;
        }
    }
    return first;
}

std::optional<Count> Timeline::nearest(const std::function<std::optional<Count>(int, Count)> &find,
                                       Count from, bool forwards) const
{
    std::optional<Count> best;
    for (int i = 0; i < laneCount(); ++i) {
        const Count step = stepOf(i, from);
        const bool isPastStep = !forwards && positionOf(i, step) < from;
        const bool leads = programLane() < 0 || i == programLane();
        if (const auto found = leads ? find(i, isPastStep ? step + 1 : step) : std::nullopt) {
            const Count position = positionOf(i, *found);
            if (!best || forwards == (position < *best)) {
                best = position;
            }
        }
    }
    return best;
}

std::optional<Count> Timeline::find(const EventTest &test, Count from, Count n) const
{
    const auto inLane = [&](int index, Count step) {
        const Trace &trace = lane(index).trace();
        return trace.find(eventsWhere(trace.layout().events,
                                      [&](const EventKind &kind) { return test(index, kind); }),
                          step, n);
    };
    return nearest(inLane, from, n > 0);
}

std::optional<Count> Timeline::findLine(const std::function<QSet<int>(int)> &linesOf, Count from,
                                        int way) const
{
    return nearest(
        [&](int index, Count step) {
            return lane(index).trace().findLine(linesOf(index), step, way);
        },
        from, way > 0);
}

int Timeline::beatsAt(Count position) const
{
    int beats = 0;
    for (int index = 0; index < laneCount(); ++index) {
        const Trace &trace = lane(index).trace();
        if (const Count step = stepOf(index, position);
            step < trace.size() && positionOf(index, step) == position) {
            beats = std::max(beats, trace.kindOf(trace.step(step)).beats);
        }
    }
    return beats;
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
