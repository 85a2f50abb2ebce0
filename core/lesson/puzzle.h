#pragma once

#include "core/grid/cell_set.h"
#include "core/lesson/lesson.h"
#include "core/lesson/outcome.h"
#include "core/lesson/question.h"
#include "core/trace/cursor.h"
#include "core/trace/recorder.h"

namespace gridstep {

/// A click, or a drag so far, in the input's own cells.
struct Stroke
{
    QString brush;
    std::vector<Cell> cells;
};

/// What a student's program may visit.
struct VisitRules
{
    Box box;                   ///< Holds every cell that can rightly be visited.
    std::optional<Cell> start; ///< If set, each cell must be one move from an earlier one.
    std::optional<Cell> goal;  ///< If set, reaching it is complete; otherwise all cells are needed.
    bool nearestFirst = false;

    /// Whether a cell of the box may be visited at all, and why any cell may not.
    std::function<bool(Cell)> isOpen;
    std::function<QString(Cell)> whyBlocked;
    /// Replaces `out` with the open cells one move away.
    std::function<void(Cell, std::vector<Cell> &out)> movesFrom;
    /// If set, a quicker way to all that can be reached from the start than trying every move.
    std::function<CellSet(Recorder &)> reachable;
};

/// A scene that has been read and found sound, with one method. It never changes, so the window
/// and the worker thread can share it.
class Puzzle : public std::enable_shared_from_this<Puzzle>
{
public:
    explicit Puzzle(Setup setup) : m_setup(std::move(setup)) {}
    virtual ~Puzzle() = default;

    const Setup &setup() const { return m_setup; }
    const Lesson &lesson() const { return *m_setup.lesson; }
    const Method &method() const { return *m_setup.method; }
    const Scene &scene() const { return m_setup.scene; }
    const Options &options() const { return m_setup.options; }

    virtual TraceLayout layout() const = 0;
    virtual Outcome solve(Recorder &record) const = 0;

    /// The picture before any step.
    virtual Picture board() const = 0;
    /// Says why the cursor's step happened. It must not look at the trace's other steps.
    virtual QString sentence(const Cursor &cursor) const = 0;
    /// Adds the cursor's step to a frame that holds the board, the marks and the sentence.
    virtual void describe(const Cursor &cursor, Frame &frame) const = 0;

    /// The end of the run, if it can be known at once without running.
    virtual std::optional<Frame> instantResult() const { return std::nullopt; }

    /// A question about `next`, the step after the cursor's. It is of a kind that `asks`.
    virtual std::optional<Question> question(const Cursor &, const Step & /*next*/) const
    {
        return std::nullopt;
    }
    /// Removes whatever would give away the answers to questions.
    virtual void conceal(Frame &) const {}

    /// Whether a drag from this cell edits; otherwise it pans.
    virtual bool grabs(const QString & /*brush*/, Cell) const { return false; }
    /// The scene after a stroke, or nothing if that changes nothing.
    virtual std::optional<Scene> edit(const Stroke &) const { return std::nullopt; }

    /// The rules for checking a student's program, in lessons that have them.
    virtual std::optional<VisitRules> visitRules() const { return std::nullopt; }

protected:
    /// For a picture's functions to keep their puzzle alive by.
    template <class Self>
    static std::shared_ptr<const Self> share(const Self *self)
    {
        return std::static_pointer_cast<const Self>(self->shared_from_this());
    }

    /// The scene with this text as its input, named as an edit of the old one.
    Scene editedScene(const QString &text) const;

private:
    Setup m_setup;
};

/// Checks a scene and reads its input, for the method at `lane` in its list. With no method named,
/// a run with steps takes the lesson's first, and one without takes its fastest.
Result<PuzzlePtr> prepare(const Lesson &lesson, Scene scene, bool wantsSteps = true, int lane = 0);

/// Runs the solver. Throws `Cancelled` if the listener's stop token says so.
Outcome solve(const Puzzle &puzzle, Listener listener = {});

/// The whole frame at a cursor, drawn over the puzzle's board.
Frame frameAt(const Puzzle &puzzle, const Cursor &cursor, Picture board);

/// The stack or queue of a method that works on cells, with the newest entry lit as it arrives.
Structure waitingCells(const Cursor &cursor, bool isStack, const Axes &axes);

/// Takes options that build an input out of the scene. Returns whether it had any, in which case
/// the lesson writes what they built into the scene's input.
bool foldIntoInput(Setup &setup, const QStringList &ids);

} // namespace gridstep
