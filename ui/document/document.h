#pragma once

#include "core/catalog/registry.h"
#include "core/own/parting.h"
#include "core/run/player.h"
#include "core/run/series.h"
#include "ui/document/session.h"

#include <QThreadPool>

namespace gridstep {

/// One lesson's side of the session: it runs the scene on that lesson's page, and turns the user's
/// wishes into edits. An edit that does not read is refused, and changes nothing.
class Document : public QObject
{
    Q_OBJECT

public:
    Document(Session &session, const Lesson &lesson);
    ~Document() override { m_seriesStop.request_stop(); }

    Session &session() const { return m_session; }
    const Lesson &lesson() const { return m_lesson; }
    Scene scene() const { return state().whole(state().sceneIn(m_lesson.id)); }
    std::optional<QString> draft() const { return state().sceneIn(m_lesson.id).draft; }

    const std::vector<PuzzlePtr> &puzzles() const { return m_puzzles; }
    const Puzzle &puzzle() const { return *m_puzzles.front(); }
    Player &player() { return m_player; }
    const Series &series() const { return m_series; }
    /// Whether the last change left every step as it was.
    bool isSameRun() const { return m_isSameRun; }

    /// Shows a change that is still being made, such as a drag, until the session is told to finish
    /// it. The scene's program is not changed this way.
    Failure preview(const Scene &scene, const QString &label);
    /// The same for typed input. If it does not read yet, it is kept as a draft.
    void typeInput(const Input &input);
    /// A whole edit. Like `preview`, it emits `refused` if it fails. One that remakes a large grid
    /// is worked out on another thread, and lands later unless another edit comes first.
    Failure edit(const Scene &scene, const QString &label);
    void setOption(const QString &id, const QString &value);
    /// An empty id takes a lane away.
    void setMethod(int lane, const QString &id);
    void setComparing(bool comparing);
    /// Shows the end of another scene's run, and leaves the work beneath it as it is.
    Failure visit(const Scene &scene);

    /// The student's program, which is empty if the scene has none.
    Program code() const { return scene().code.value_or(Program{}); }
    /// Takes the text as it is being typed. A run of the old text stays on show, to be looked at.
    void typeCode(const QString &text);
    bool isRunOutdated() const;
    /// The one way in which the window starts a program that has not been run before.
    void runCode();
    /// The kind of cell that tests leave out, if any. See `Grading::extra`.
    const QString &testsWithout() const { return m_testsWithout; }
    void setTestsWithout(const QString &kind) { m_testsWithout = kind; }
    /// How the last run compares with the method whose program it began as.
    const own::Parting &parting() const { return m_parting; }

    /// Brings the runs up to date with the session. After the first time, it does so by itself.
    void follow();
    /// Hands over puzzles that are made already. If that scene comes next, it is not read again.
    void offer(std::vector<PuzzlePtr> puzzles) { m_offered = std::move(puzzles); }

    /// The step to save, which for code that has not been run is the one that it was opened at.
    Count place() const { return m_waitingStep.value_or(m_player.place()); }
    /// The user's own language for listings, which is remembered. A slide may have another.
    static Language chosenLanguage();
    void chooseLanguage(Language language);

    CodeShown codeShown() const { return m_codeShown; }
    void setCodeShown(CodeShown code);
    /// While the answer is hidden, an edit never jumps to the end of the run.
    bool isAnswerHidden() const { return m_isAnswerHidden; }
    /// Hiding it at the end of the run goes back to the start, unless it `staysPut`.
    void setAnswerHidden(bool hidden, bool staysPut = false);
    /// Hides the answer, or shows it at the end of the run.
    void hideOrReveal();

signals:
    /// There are new puzzles, and the run has started again.
    void changed();
    /// The session has changed in any way, and this lesson is on show.
    void touched();
    /// Another scene has come on show, which is to be shown as its place says.
    void opened(const gridstep::Place &place);
    void seriesChanged();
    void refused(const gridstep::Error &error);
    /// News for the user that is no fault.
    void informed(const QString &news);
    void answerHiddenChanged();
    void codeShownChanged();
    /// The user wants the program on this page made into a lesson.
    void lessonWanted();

private:
    const State &state() const { return m_session.state(); }
    Language language() const { return m_slidesLanguage.value_or(chosenLanguage()); }
    bool isInLanguage() const { return inLanguage(m_puzzles, language()) == m_puzzles; }
    void open(const Place &place);
    bool coverIfFailed(const Failure &failure);
    /// Starts the runs, and tells nobody.
    Failure load(const Scene &scene, std::optional<Count> position = std::nullopt);
    /// Tells of the new runs, or of why there are none.
    Failure tell(const Failure &failure);
    void editInBackground(const Scene &scene, const QString &label);
    bool differsOnlyInView(const Scene &scene) const;
    Count positionAfter(const std::vector<PuzzlePtr> &puzzles) const;
    void startSeries(const Varied &varied);
    void noteAnswer();
    void goToFault();

    Session &m_session;
    const Lesson &m_lesson;
    int m_opening = 0; ///< That of the place that the runs are of.
    std::vector<PuzzlePtr> m_puzzles;
    std::vector<PuzzlePtr> m_offered;
    CodeShown m_codeShown = CodeShown::Fitting;
    std::optional<Language> m_slidesLanguage;
    QString m_testsWithout;
    own::Parting m_parting;
    bool m_isParted = false; ///< Whether that has been worked out for this run.
    bool m_isAnswerHidden = false;
    bool m_isSameRun = false;
    std::optional<Count> m_waitingStep;
    bool m_goesToFault = false; ///< The run was just asked for, and the user has not moved in it.
    Series m_series;
    std::optional<QString> m_seen; ///< This run's answer, once it has been on show.
    std::stop_source m_seriesStop;
    Player m_player;
    Count m_changes = 0;
    QThreadPool m_pool; // Last, so that its threads end before anything else goes.
};

} // namespace gridstep
