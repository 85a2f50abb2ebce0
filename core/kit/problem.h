#pragma once

#include "core/frame/frame.h"
#include "core/grid/cell_set.h"
#include "core/kit/scene.h"

namespace gridstep {

class Recorder;
struct Lesson;

/// A scene whose options have been checked and whose input has been read.
struct Setup
{
    const Lesson *lesson = nullptr;
    Scene scene;
    Options options;     ///< Those in force: the scene's, then the input's, then the fallbacks.
    QStringList notices; ///< What the user should know before the run.
    QString summary;     ///< The input's size, in a few words.
    QString question;    ///< The problem. A lesson may put it with the real numbers.
    QString answerName;  ///< What the answer counts, where an option changes that.
    Failure unfinished;  ///< What is still to be placed: the window waits, a command refuses.
    bool wantsSteps = true;
};

/// A click, or a drag so far, in the input's own cells.
struct Stroke
{
    QString brush;
    std::vector<Cell> cells;
    QString typed; ///< For a brush with a prompt.
};

/// A usual mistake, which makes a program take other cells for open.
struct Misrule
{
    QString id;
    QString advice;
    std::function<bool(Cell)> isOpen;
};

/// What a student's program may visit.
struct VisitRules
{
    Box box;                   ///< Holds every cell that can rightly be visited.
    std::optional<Cell> start; ///< If set, each cell must be one move from an earlier one.
    std::optional<Cell> goal;  ///< If set, reaching it is complete; otherwise all cells are needed.
    bool nearestFirst = false;
    /// Whether a cell of the box may be visited at all.
    std::function<bool(Cell)> isOpen;
    /// A sentence that says why a cell may not, given its name. Empty if nothing bars it.
    std::function<QString(Cell, const QString &name)> whyBlocked;
    /// Replaces `out` with the open cells one move away.
    std::function<void(Cell, std::vector<Cell> &out)> movesFrom;
    /// If set, a quicker way to all that can be reached from the start than trying every move.
    std::function<CellSet(Recorder &)> reachable;
    /// If set, cells must come cheapest first, by what the moves to each cost and the guess from it
    /// on.
    std::function<double(Cell from, Cell to)> costOf;
    std::function<double(Cell)> guessFrom;
    std::vector<Misrule> misrules;
};

/// Refuses a plain form, as it has no way to say something that the scene has.
inline Error cannotTell(const QString &what)
{
    return {
        phrase("your own code cannot be told about %1, so a right program could seem wrong", what)};
}

/// What a scene asks, whatever the method. Each lesson has one kind. It never changes, so the
/// window and the worker threads can share it. The window makes one at each edit, so that must be
/// quick.
class Problem
{
public:
    /// What `posed` asks before it makes a problem.
    [[nodiscard]] static Failure check(Setup &) { return std::nullopt; }
    explicit Problem(Setup setup) : m_setup(std::move(setup)) {}
    virtual ~Problem() = default;

    const Setup &setup() const { return m_setup; }
    const Scene &scene() const { return m_setup.scene; }
    const Options &options() const { return m_setup.options; }

    /// The picture before any step. Its functions may refer to the problem.
    virtual Picture board() const = 0;
    /// Removes whatever would give away the answers to questions.
    virtual void conceal(Frame &) const {}
    /// The input itself with some of it lit, where the picture does not show it.
    virtual std::optional<Structure> inputShown(const std::vector<TextSpan> & /*lit*/) const
    {
        return std::nullopt;
    }

    /// Whether a drag from this cell edits; otherwise it pans.
    virtual bool grabs(const QString & /*brush*/, Cell) const { return false; }
    /// The scene after a stroke, or nothing if that changes nothing.
    virtual std::optional<Scene> edit(const Stroke &) const { return std::nullopt; }

    /// Why a typed stroke cannot be made, if it cannot.
    virtual Failure checkTyped(const Stroke &) const { return std::nullopt; }

    /// The input as a student's program reads it, or why it cannot be put that way.
    virtual Result<QString> plainForm() const
    {
        return Error{phrase("this lesson has no input for a program")};
    }

    /// The rules for checking a student's program that follows this method, where there are any.
    virtual std::optional<VisitRules> visitRules(const QString & /*method*/) const
    {
        return std::nullopt;
    }

protected:
    Setup m_setup; ///< A constructor may add to it.
};

using ProblemPtr = std::shared_ptr<const Problem>;

} // namespace gridstep
