#pragma once

#include "core/kit/lesson.h"

#include <mutex>

namespace gridstep {

class Puzzle;
using PuzzlePtr = std::shared_ptr<const Puzzle>;

/// A problem and one method's script for it: all that is needed to run it and to show the run. It
/// never changes, so the window and a worker thread can share it.
class Puzzle : public std::enable_shared_from_this<Puzzle>
{
public:
    /// The method must outlive the puzzle.
    static Result<PuzzlePtr> of(const ProblemPtr &problem, const Method &method);
    Puzzle(ProblemPtr problem, const Method &method, Script script, PuzzlePtr twin = {},
           Language language = Language::Python);
    /// The same with its listing in another language, if it comes in that.
    PuzzlePtr in(Language language) const;

    const ProblemPtr &problem() const { return m_problem; }
    const Setup &setup() const { return m_problem->setup(); }
    const Lesson &lesson() const { return *setup().lesson; }
    const Scene &scene() const { return setup().scene; }
    const Options &options() const { return setup().options; }
    const Method &method() const { return m_method; }
    /// What the user should know before the run.
    QStringList notices() const { return setup().notices + m_script.notices; }

    const Listing &listing() const { return *m_listing; }
    Language language() const { return m_language; }
    bool comesIn(Language language) const;
    /// The whole program that the listing is part of, with the options in its constants.
    QString program() const;
    const EventKinds &events() const { return m_events; }
    const Script &script() const { return m_script; }
    const std::vector<LegendEntry> &legend() const { return m_legend; }
    /// Whether its method is a student's program.
    bool isProgram() const { return m_method.id == Program::MethodId; }
    /// Whether its steps are a watcher's, as those of a lesson's file are too.
    bool isWatched() const { return m_script.steps.front().subject == Subject::Line; }
    /// Whether it, or a run beside it, has code that the user has yet to ask for.
    bool awaitsRun() const { return m_script.isIdle || scene().awaitsRun(); }
    /// What the answer counts.
    QString answerName() const;
    TraceLayout layout() const;
    const Axes &axes() const { return m_board.axes; }
    /// The picture before any step.
    Picture board() const { return adopted(m_board); }

    /// Runs the solver, and a flawed one's twin after it.
    Outcome solve(Recorder &record) const;
    /// The twin's answers, which are worked out once. `record` is for stopping that.
    const Outcome &rightOutcome(Recorder &record) const;

    QString sentence(const Moment &now) const;
    Frame frameAt(const Moment &now) const;
    /// All of them, where a frame has only a few.
    Variables variablesAt(const Moment &now) const;
    /// Those that a line names, and as many others as there is room for.
    Variables variablesFor(int line, Variables all) const;
    /// A frame that a script has made by itself, with the lesson's drawings and legend.
    Frame adopted(Frame frame) const;
    /// The end of the run, if it can be known at once without running.
    std::optional<Frame> instantResult() const;
    /// The kinds of question that it has.
    std::vector<Topic> topics() const;
    const Ask &askBefore(const Step &step) const { return kindOf(step).question; }

private:
    /// Gives a picture the lesson's drawings, and makes it keep this puzzle alive.
    Picture adopted(Picture picture) const;
    const StepKind &kindOf(const Step &step) const { return m_script.steps[step.event]; }
    QString sourceIn(Language language) const;

    ProblemPtr m_problem;
    const Method &m_method;
    Script m_script;
    Language m_language;
    std::shared_ptr<const Listing> m_listing;
    EventKinds m_events;
    Picture m_board;
    ArtNames m_art{};
    std::vector<LegendEntry> m_legend;
    PuzzlePtr m_twin;
    mutable std::mutex m_mutex;
    mutable std::optional<Outcome> m_right;
};

/// Runs the solver. Throws `Cancelled` if the listener's stop token says so.
Outcome solve(const Puzzle &puzzle, Listener listener = {});

} // namespace gridstep
