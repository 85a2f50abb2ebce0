#pragma once

#include "core/kit/listing.h"
#include "core/kit/outcome.h"
#include "core/kit/question.h"
#include "core/text/phrase.h"
#include "core/trace/containers.h"
#include "core/trace/cursor.h"

namespace gridstep {

class Puzzle;

/// A run just after one of its steps: a cursor that also knows its puzzle.
class Moment : public Cursor
{
public:
    /// The puzzle must outlive the moment.
    Moment(const Puzzle &puzzle, std::shared_ptr<const Trace> trace);

    const Puzzle &puzzle() const { return *m_puzzle; }
    const Axes &axes() const;
    /// A cell as a sentence names it; with no argument, this step's cell.
    QString name(Cell cell) const { return axes().fullNameOf(cell); }
    QString name() const { return name(cell()); }
    /// The cell of the latest step with one of these tags.
    template <class... Tags>
    Cell latestCell(const Tags &...tags) const
    {
        return cellOf(latest(tags...));
    }

    // A variable's value, as a program would print it. It is empty where the variable has none.
    QString pair(Cell cell) const;
    /// This step's cell, if it has one of these tags.
    template <class... Tags>
    QString pairAt(const Tags &...tags) const
    {
        return is(tags...) ? pair(cell()) : QString();
    }
    template <class... Tags>
    QString latestPair(const Tags &...tags) const
    {
        return latest(tags...).index < 0 ? QString() : pair(latestCell(tags...));
    }
    template <class... Tags>
    QString latestItem(const Tags &...tags) const
    {
        return latest(tags...).index < 0 ? QString() : grouped(latest(tags...).subject);
    }

    /// For a flawed method, what its right twin answers to the question on show.
    QString rightAnswer() const;

    /// Writes in each cell that has been reached its place in that order. See `Script::reaching`.
    void numberCells(Picture &picture) const;

    /// Somewhere for a script to keep what it has worked out for this cursor. It starts as `T()`.
    template <class T>
    T &memory() const
    {
        m_memory = m_memory ? m_memory : std::make_shared<T>();
        return *static_cast<T *>(m_memory.get());
    }

private:
    struct Numbers;

    const Puzzle *m_puzzle;
    mutable std::shared_ptr<Numbers> m_numbers;
    mutable std::shared_ptr<void> m_memory;
};

/// Says why a step happened. A streamed trace forgets, so it must not need a list's entry that was
/// added more than a chunk of steps ago.
using Say = std::function<QString(const Moment &now)>;

/// Questions of one kind.
struct Ask
{
    Topic topic;
    /// A question about the step after `now`, or nothing if there is none worth asking.
    std::function<std::optional<Question>(const Moment &now, const Step &next)> pose;
};

// What a sentence can quote: these two, any other function of the moment, a `Value`, or a constant.
constexpr auto ItsCell = [](const Moment &now) { return now.name(); };
constexpr auto ItsItem = [](const Moment &now) { return now.item(); };

template <class Quoted>
auto valueAt(const Moment &now, const Quoted &quoted)
{
    if constexpr (std::is_invocable_v<Quoted, const Moment &>) {
        return quoted(now);
    } else if constexpr (requires { now[quoted]; }) {
        return now[quoted];
    } else {
        return quoted;
    }
}

/// A sentence in which %1, if it is there, stands for the step's cell, or else its item.
Say say(Literal sentence);

/// A sentence with %1, %2 and so on for what it quotes.
template <class... Quoted>
Say say(Literal sentence, const Quoted &...quoted)
{
    return [=](const Moment &now) { return phrase(sentence, valueAt(now, quoted)...); };
}

/// The same with a count for %n, as `plural` has it.
template <class Counted, class... Quoted>
Say sayCount(Literal many, Literal one, const Counted &count, const Quoted &...quoted)
{
    return [=](const Moment &now) {
        return plural(many, one, valueAt(now, count), valueAt(now, quoted)...);
    };
}

/// Marks a step that begins or ends a part of the run, and happens to nothing in particular.
constexpr std::pair Milestone{Level::Phase, Subject::None};

/// The role that a step's cell takes from then on.
struct Paints
{
    Role role;
};

/// A step that moves too much to follow is shown as so many moves, one after another. See
/// `Frame::showBeat`.
struct Beats
{
    int count;
};

/// One kind of step: its tag, and then in any order its sentence and whatever is not as usual: a
/// `Level`, a `Subject`, `Milestone`, `Paints`, `Beats` or an `Ask`.
struct StepKind
{
    template <class... Traits>
    StepKind(const StepTag &name, Traits... traits) : tag(name)
    {
        (take(std::move(traits)), ...);
    }

    StepTag tag;
    Level level = Level::Step;
    Subject subject = Subject::Cell;
    Role paints = Role::None;
    int beats = 0;
    Say sentence;
    Ask question;

private:
    void take(Level given) { level = given; }
    void take(Subject given) { subject = given; }
    void take(std::pair<Level, Subject> given) { std::tie(level, subject) = given; }
    void take(Paints given) { paints = given.role; }
    void take(Beats given) { beats = given.count; }
    void take(Say given) { sentence = std::move(given); }
    void take(Ask given) { question = std::move(given); }
};

using StepKinds = std::vector<StepKind>;

/// For methods that have some steps in common.
StepKinds operator+(StepKinds some, const StepKinds &others);

/// How a student follows a method on paper.
struct ByHand
{
    QString how;         ///< Empty if the method has no exercise.
    QStringList columns; ///< Those of a table to fill in, if there is one.
    /// The row of that table that a step gives, or none.
    std::function<QStringList(const Moment &)> rowAt;
};

/// All that a method does and says on one problem. Its functions may refer to that problem.
struct Script
{
    std::function<Outcome(Recorder &)> solve;
    /// The listing is the file with the method's name and this ending, such as "_routes".
    QString variant;
    StepKinds steps;
    /// The values of the listing's variables after a step, the most telling first.
    std::function<Variables(const Moment &now)> variables;
    /// Adds a step's tally and structures to a frame that has its marks and sentence.
    std::function<void(const Moment &now, Frame &frame)> show;
    std::vector<LegendEntry> legend; ///< Besides the lesson's.

    std::optional<Box> box;       ///< Holds the cell of every step, if the board does not.
    int layers = 0;               ///< How many `CellValues` the solver has.
    std::optional<Picture> board; ///< In place of the problem's.
    QStringList notices;
    /// The tag of the steps that reach a cell, once each. Cells can be numbered in their order.
    const char *reaching = "";
    ByHand byHand;
    /// The frame of the step "done", if that can be known at once without running.
    std::function<Frame()> instantResult;

    /// What a right listing returns, if an option makes that other than the answer.
    std::function<QString()> result;

    std::shared_ptr<const Listing> listing; ///< For a script that is no method in C++.
    bool isIdle = false; ///< Its code is a file that the user has yet to ask to be run.
    /// More fields for a step of `trace`.
    std::function<QJsonObject(const Moment &now)> fieldsAt;
};

} // namespace gridstep
