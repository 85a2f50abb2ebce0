#pragma once

#include "core/kit/script.h"
#include "core/own/run.h"
#include "core/own/state.h"

// A program's run is kept as the state at the start of each chunk, and the records that follow. Any
// step is then at most a chunk away, whichever way one goes.
namespace gridstep::own {

/// How a run ended, and what was made of that.
struct Verdict
{
    Ending ending;
    std::optional<QString> correct; ///< Where there is a lesson.
    QString mistake;                ///< What is wrong with a lesson's own file.
    std::vector<int> repeating;     ///< The lines that a run which was stopped kept coming back to.
    /// By depth, the state in which a call that took much of the run was about to return.
    QMap<Count, State> longCalls;
};

struct Finding;

struct Log : Attachment
{
    State before; ///< It has the constants of the whole chunk already.
    std::vector<Word> records;
    /// If only some of the program's steps are the trace's, which those are.
    std::vector<Count> shown;
    std::shared_ptr<const Finding> finding; ///< As of the chunk's end, where there is no lesson.
    std::optional<Verdict> verdict;         ///< If the chunk's last step is the run's.
};

/// One change that a step makes.
struct Effect
{
    Head head;
    Count at = 0;
    Count sizeBefore = 0;
    Datum key;
    std::vector<Datum> gone; ///< Only the first few are kept.
    std::vector<Datum> come;
    Count goneCount = 0;
    Count comeCount = 0;
};

/// One item that a step has read, or looked for.
struct Read
{
    /// From a record `Read` or `Seek`.
    static Read from(Words record);

    Head head; ///< Its number is how many indices there were, or whether it was found.
    Datum container;
    Datum key;
    Datum item;
};

/// One step, and the state that it leaves.
struct Snapshot
{
    /// One more is kept than are shown, to tell that there were too many.
    static constexpr std::size_t MostReads = 32;

    State state;
    State atStart; ///< Kept only for a return, whose call is gone from `state`.
    Head head;
    Datum returned;
    std::vector<Effect> effects;
    std::vector<Read> reads;
    std::shared_ptr<const Finding> finding;
    std::optional<Head> next; ///< The step after, if it is in the same chunk.
    std::optional<Verdict> verdict;
    // Where steps are passed over, these and the effects are of all since the last that was shown.
    /// By depth and line: those that led here, since their calls began or their loops last turned.
    QMap<std::pair<Count, int>, Head> ran;
    QString said;

    bool is(Record record) const { return head.record() == record; }
    /// Too many items to mark each of them.
    bool changesMany() const;
    /// The state whose calls and variables are on show.
    const State &ofCalls() const { return is(Record::Return) ? atStart : state; }
};

/// Follows a run from step to step.
class Bookmark
{
public:
    /// It holds until the next call.
    const Snapshot &at(const Trace &trace, Count index);

private:
    void gather(Count first, Count last);

    std::shared_ptr<const Log> m_log;
    std::size_t m_read = 0;
    Snapshot m_snapshot;
};

/// It holds until the moment next moves.
const Snapshot &snapshotAt(const Moment &now);

} // namespace gridstep::own
