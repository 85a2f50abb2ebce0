#pragma once

#include "core/frame/role.h"
#include "core/grid/cell.h"
#include "core/trace/arena.h"

#include <memory>
#include <string_view>
#include <vector>

namespace gridstep {

/// How large a step is. Stepping by one level passes over the steps below it.
enum class Level : std::uint8_t { Line, Cell, Phase };

/// What the number stored with a step stands for.
enum class Subject : std::uint8_t { None, Cell, Item };

/// One kind of thing that can happen in a method. A lesson lists them in the order of its enum.
struct EventKind
{
    std::string_view name;
    int line = 0; ///< Of the pseudocode, from 1; 0 if this method never records the event.
    Level level = Level::Line;
    Subject subject = Subject::Cell;
    Role paints = Role::None; ///< The role that the step's cell takes from then on.
    int frontier = 0;         ///< 1 if it adds to the frontier, -1 if it takes from it.
    bool asks = false;        ///< Whether a class can be asked to predict it.
};

using EventKinds = std::vector<EventKind>;

/// A set of a method's events, a bit each.
using EventMask = std::uint64_t;
constexpr int MostEvents = 64;

template <class... Events>
constexpr EventMask maskOf(Events... events)
{
    return ((EventMask{1} << int(events)) | ...);
}

template <class Test>
EventMask eventsWhere(const EventKinds &kinds, Test test)
{
    EventMask mask = 0;
    for (int event = 0; event < std::ssize(kinds); ++event) {
        mask |= test(kinds[event]) ? maskOf(event) : 0;
    }
    return mask;
}

struct Step
{
    Count index = -1;
    int event = -1;
    std::uint32_t subject = 0;
};

/// What a run adds up to at some step.
struct Totals
{
    std::vector<Count> counts; ///< By event.
    std::vector<Step> latest;  ///< By event.
    Count frontier = 0;

    explicit Totals(std::size_t events = 0) : counts(events), latest(events) {}
};

/// An event as it is stored. Writing a plain byte could change anything, as far as the compiler
/// knows; writing this cannot.
enum class EventByte : std::uint8_t {};

/// A role given to a cell that is not the step's own.
struct Paint
{
    std::uint32_t cell;
    std::uint16_t step; ///< Within the chunk.
    Role role;
};

// A change is stored as the bits that it flips. Flipping them again undoes it, so one short loop
// serves for going forwards and backwards.
struct RoleFlip
{
    std::uint32_t cell;
    std::uint16_t step;
    Role bits;
};

struct NumberFlip
{
    std::uint64_t bits;
    std::uint32_t slot;
    std::uint16_t step;
};

/// Marks a step that touches many cells at once.
struct BulkWork
{
    Count step = 0;
    Count extraSoFar = 0; ///< Cells touched beyond one a step, this step's included.
};

/// A run of consecutive steps, and the changes that they make. It never changes once it is sent.
struct Chunk
{
    /// Every chunk but a run's last has this many steps.
    static constexpr int Steps = 1 << 14;

    Count firstStep = 0;
    Totals before;
    Totals after;
    Count length = 0;
    Count paintings = 0; ///< How many times a cell is given a role, by an event or by a `Paint`.
    SharedSpan<EventByte> events;
    SharedSpan<std::uint32_t> subjects;
    SharedSpan<Paint> paints;
    SharedSpan<NumberFlip> numberFlips;
    SharedSpan<NumberFlip> firstNumbers; ///< Flipped once, ahead of time, and never undone.
    std::vector<BulkWork> bulkWork;

    Count size() const { return length; }
    Step step(Count index) const
    {
        return {index, int(events[index - firstStep]), subjects[index - firstStep]};
    }

    /// The memory that it takes, with that of the way back through it.
    Count bytes() const
    {
        return Count(sizeof(Chunk) + 2 * after.counts.size() * (sizeof(Count) + sizeof(Step))
                     + events.size_bytes() + subjects.size_bytes() + paints.size_bytes()
                     + paintings * sizeof(RoleFlip) + numberFlips.size_bytes()
                     + firstNumbers.size_bytes() + bulkWork.capacity() * sizeof(BulkWork));
    }
};

using ChunkPtr = std::shared_ptr<const Chunk>;

/// Calls `apply` with each flip on the way from one step to another, in either direction.
/// `flipsAround(step)` gives the flips of that step's chunk.
template <class FlipsAround, class Apply>
void forEachFlip(Count from, Count to, FlipsAround flipsAround, Apply apply)
{
    const Count last = std::max(from, to);
    for (Count first = std::min(from, to) + 1; first <= last;) {
        const Count start = first - first % Chunk::Steps;
        const auto endOf = [flips = flipsAround(first)](Count steps) {
            return std::partition_point(flips.begin(), flips.end(),
                                        [steps](const auto &flip) { return flip.step < steps; });
        };
        std::for_each(endOf(first - start), endOf(last - start + 1), apply);
        first = start + Chunk::Steps;
    }
}

/// What a recorder and a cursor must both know about a run.
struct TraceLayout
{
    EventKinds events;
    Box box;           ///< Holds the cell of every step.
    Count numbers = 0; ///< How many numbers the solver may note.
};

} // namespace gridstep
