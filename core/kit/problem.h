#pragma once

#include "core/frame/frame.h"
#include "core/grid/cell_set.h"
#include "core/kit/listing.h"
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
    bool awaitsLesson = false; ///< See `Lesson::awaitsRun`, as that was then.
    /// The question with `FieldMark` where the window has the field of its option, if it has one.
    QString questionAroundField;

    static constexpr QChar FieldMark = QChar::ObjectReplacementCharacter;
    /// Sets both, from the second and the option's value.
    void ask(const QString &aroundField, Count value)
    {
        questionAroundField = aroundField;
        question = QString(aroundField).replace(FieldMark, grouped(value));
    }
};

/// A click, or a drag so far, in the input's own cells.
struct Stroke
{
    QString brush;
    std::vector<Cell> cells;
    QString typed; ///< For a brush with a prompt.
};

/// A usual mistake in a student's program, and what a program that has it does on one problem.
struct Mistake
{
    QString id;
    QString advice; ///< What the program seems to do, and where to look.
    /// The cells that it takes for open. Its answer is then how many of them it visits,
    std::function<bool(Cell)> isOpen;
    std::function<QString()> answer; ///< unless this says otherwise.
};

/// This one can be made in any search.
inline Mistake markingLate()
{
    return {"mark-late",
            phrase("Mark a cell when it is put in, or skip it when it is taken out again.")};
}

/// This one can be made wherever pieces attack as queens do.
inline Mistake seeingOneDiagonal()
{
    return {"one-diagonal", phrase("It sees attacks along only one of the two diagonals. It needs "
                                   "both row + column and row - column.")};
}

/// This one can be made wherever a neighbour's index is not tested.
inline Mistake indexWrappingRound()
{
    return {"wraps-round", phrase("It answers as if the first row or column touched the last. In "
                                  "Python an index of -1 is no error: it counts from the end.")};
}

/// For each of these ways, the mistake of never going it. `answerWithout` is given the way.
std::vector<Mistake> leavingOutEach(std::span<const Cell> ways, bool yUp,
                                    const std::function<QString(Cell way)> &answerWithout);

/// What a program that sees one diagonal takes for an attack.
constexpr bool attacksOnSlope(Cell one, Cell other, int slope)
{
    const Cell way = other - one;
    return way.x == 0 || way.y == 0 || way.y == slope * way.x;
}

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
};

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

    // What is known of programs for it.

    /// The input as a student's program reads it, or why that cannot hold all of it. The options
    /// are the assignment's, which the program is written for.
    Result<QString> plainForm() const;
    /// The same whether or not it tells all. A listing's program has the rest in its constants.
    virtual Result<QString> plainText() const;
    /// What the plain form leaves out of the input, in a few words.
    virtual QString untold() const { return {}; }
    /// By their names in the listings.
    virtual QJsonObject constants() const { return {}; }
    /// What `solve` is given: the plain form's rows, or if there are none its number.
    virtual QJsonArray arguments(bool isRowFirst) const;
    /// The answer that a program's result stands for, or a clause that says why it is none. That
    /// result is null, true or false, a number's digits, or a list of pairs.
    virtual Result<QString> answerFrom(const QJsonValue &result, bool isRowFirst) const;
    /// Whether an answer may be any text, and not only one that `answerFrom` gives.
    virtual bool takesAnyAnswer() const { return false; }
    /// By their characters, what the cells of a table look like that holds what the input does.
    virtual QMap<QString, LegendEntry> kinds() const { return {}; }
    /// The same ones for every problem of a lesson.
    virtual std::vector<Mistake> mistakes() const { return {}; }
    /// The rules for checking a student's program that follows this method, where there are any.
    virtual std::optional<VisitRules> visitRules(const QString & /*method*/) const
    {
        return std::nullopt;
    }

protected:
    Setup m_setup; ///< A constructor may add to it.
};

using ProblemPtr = std::shared_ptr<const Problem>;

// For a lesson's own `constants` and `answerFrom`.

QJsonObject tupleOf(Cell cell, bool isRowFirst);
QJsonArray tuplesOf(std::span<const Cell> cells, bool isRowFirst);
/// The cells of a result that is a list. Each must be in the box.
Result<std::vector<Cell>> cellsIn(const QJsonValue &result, const Box &box, bool isRowFirst);
/// Whether a result is one of the usual ways to say that there is no way: None, -1 or infinity.
bool saysNoWay(const QJsonValue &result);
/// A cell as a program writes it.
QString pairText(Cell cell, bool isRowFirst);

} // namespace gridstep
