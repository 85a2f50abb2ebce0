#pragma once

#include "core/frame/frame.h"
#include "core/grid/cell.h"
#include "core/trace/arena.h"
#include "core/trace/names.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace gridstep {

/// How large a step is. Stepping by one level passes over the steps below it. No step is as small
/// as `Line`: that level also stops on each line of the listing that a step runs.
enum class Level : std::uint8_t { Line, Step, Cell, Phase };

/// What the number stored with a step stands for.
/// `Line` is for a real program, whose steps have no lines of their own kind: see `subjectFor`.
enum class Subject : std::uint8_t { None, Cell, Item, Line };

/// A line of a program, and if it is a test what that said.
constexpr Count subjectFor(const CodePath::Line &line)
{
    return Count{line.number} << 2 | (line.answer ? 2 + int(*line.answer) : 0);
}

/// One kind of thing that can happen in a method.
struct EventKind
{
    StepTag tag = "";
    int mark = -1; ///< Where it is in the listing. See `CodePaths`.
    Level level = Level::Step;
    Subject subject = Subject::Cell;
    Role paints = Role::None; ///< The role that the step's cell takes from then on.
    bool asks = false;        ///< Whether a class can be asked to predict it.
    int beats = 0;            ///< How many moves it is shown as, if it is not shown at once.

    std::string_view name() const { return tag.event(); }
};

using EventKinds = std::vector<EventKind>;

/// A set of a method's events, a bit each.
using EventMask = std::uint64_t;
constexpr int MostEvents = 64;

constexpr EventMask maskOf(std::size_t event)
{
    return EventMask{1} << event;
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

using ValueWords = std::array<std::uint32_t, std::size_t{MostValues} * WordsInAValue>;

/// What a run adds up to at some step.
struct Totals
{
    std::vector<Count> counts; ///< By event.
    std::vector<Step> latest;  ///< By event.
    ValueWords words{};
    std::array<Count, MostLists> added{};
    std::array<Count, MostLists> removed{};

    explicit Totals(std::size_t events = 0) : counts(events), latest(events) {}
    Count sizeOf(int list) const { return added[list] - removed[list]; }

    Count countOf(EventMask events) const
    {
        Count total = 0;
        for (std::size_t event = 0; event < counts.size(); ++event) {
            total += (events & maskOf(event)) != 0 ? counts[event] : 0;
        }
        return total;
    }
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

struct ValueChange
{
    std::uint32_t bits;
    std::uint16_t step;
    std::uint16_t word;

    friend bool operator==(const ValueChange &, const ValueChange &) = default;
};

struct ListChange
{
    std::uint32_t item;
    std::uint16_t step;
    std::int16_t growth; ///< 1 as the item comes, -1 as it goes.
};

// A change to a cell is stored as the bits that it flips. Flipping them again undoes it, so one
// short loop serves for going forwards and backwards.

struct RoleFlip
{
    std::uint32_t cell;
    std::uint16_t step;
    Role bits;
};

struct LayerFlip
{
    std::uint64_t bits;
    std::uint32_t slot;
    std::uint16_t step;

    friend bool operator==(const LayerFlip &, const LayerFlip &) = default;
};

/// Marks a step that touches many cells at once.
struct BulkWork
{
    Count step = 0;
    Count extraSoFar = 0; ///< Cells touched beyond one a step, this step's included.
};

/// What a solver keeps with a chunk, for its script alone to read.
struct Attachment
{
    virtual ~Attachment() = default;
    Count bytes = 0;
};

/// A run of consecutive steps, and the changes that they make. It never changes once it is sent.
struct Chunk
{
    /// Every chunk but a run's last has this many steps.
    static constexpr int Steps = 1 << 14;

    Count firstStep = 0;
    Totals before;
    Totals after;
    TraceSlots places; ///< Of all the names that have been written so far.
    Count length = 0;
    Count paintings = 0; ///< How many times a cell is given a role, by an event or by a `Paint`.
    SharedSpan<EventByte> events;
    SharedSpan<std::uint32_t> subjects;
    SharedSpan<Paint> paints;
    SharedSpan<ValueChange> valueChanges;
    std::array<SharedSpan<ListChange>, MostLists> listChanges;
    SharedSpan<LayerFlip> layerFlips;
    std::vector<BulkWork> bulkWork;
    std::shared_ptr<const Attachment> attachment;

    Count size() const { return length; }
    Step step(Count index) const
    {
        return {index, int(events[index - firstStep]), subjects[index - firstStep]};
    }

    /// The memory that it takes, with that of the way back through it.
    Count bytes() const
    {
        std::size_t total = sizeof(Chunk) + 2 * after.counts.size() * (sizeof(Count) + sizeof(Step))
                            + events.size_bytes() + subjects.size_bytes() + paints.size_bytes()
                            + paintings * sizeof(RoleFlip) + valueChanges.size_bytes()
                            + layerFlips.size_bytes() + bulkWork.capacity() * sizeof(BulkWork);
        for (const SharedSpan<ListChange> &changes : listChanges) {
            total += changes.size_bytes();
        }
        return Count(total) + (attachment ? attachment->bytes : 0);
    }
};

using ChunkPtr = std::shared_ptr<const Chunk>;

/// Those of a chunk's changes that belong to the steps from `first` to `last`. Here steps count
/// from the start of the chunk.
template <class Change>
std::span<const Change> between(std::span<const Change> changes, Count first, Count last)
{
    const auto startOf = [changes](Count step) {
        return std::partition_point(changes.begin(), changes.end(),
                                    [step](const Change &change) { return change.step < step; });
    };
    return {startOf(first), startOf(last + 1)};
}

/// The same with steps that count from the start of the run.
template <class Change>
std::span<const Change> between(std::span<const Change> changes, Count first, Count last,
                                const Chunk &chunk)
{
    return between(changes, first - chunk.firstStep, last - chunk.firstStep);
}

/// Calls `apply` with each flip on the way from one step to another, in either direction.
/// `flipsAround(step)` gives the flips of that step's chunk.
template <class FlipsAround, class Apply>
void forEachFlip(Count from, Count to, FlipsAround flipsAround, Apply apply)
{
    const Count last = std::max(from, to);
    for (Count first = std::min(from, to) + 1; first <= last;) {
        const Count start = first - first % Chunk::Steps;
        std::ranges::for_each(between(flipsAround(first), first - start, last - start), apply);
        first = start + Chunk::Steps;
    }
}

/// What a recorder and a cursor must both know about a run.
struct TraceLayout
{
    EventKinds events;
    Box box;        ///< Holds the cell of every step.
    int layers = 0; ///< How many values each cell can have.
    std::shared_ptr<const CodePaths> paths;
};

} // namespace gridstep
