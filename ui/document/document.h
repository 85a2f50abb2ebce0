#pragma once

#include "core/kit/slide.h"
#include "core/run/player.h"

#include "core/run/series.h"
#include <QThreadPool>
#include <QUndoStack>

namespace gridstep {

/// The file that a scene belongs to, as this window last saw it.
struct SavedFile
{
    QString path; ///< Empty if there is none yet.
    QByteArray digest;

    friend bool operator==(const SavedFile &, const SavedFile &) = default;
};

/// One lesson's scene in the window, with its history and its run. An edit that does not read is
/// refused, and changes nothing.
class Document : public QObject
{
    Q_OBJECT

public:
    /// Opens on the lesson's first example.
    explicit Document(const Lesson &lesson, QObject *parent = nullptr);
    ~Document() override { m_seriesStop.request_stop(); }

    const Lesson &lesson() const { return m_lesson; }
    const Scene &scene() const { return m_state.scene; }

    const std::optional<QString> &draft() const { return m_state.draft; }
    const std::vector<PuzzlePtr> &puzzles() const { return m_puzzles; }
    const Puzzle &puzzle() const { return *m_puzzles.front(); }
    Player &player() { return m_player; }
    QUndoStack &history() { return m_history; }
    const Series &series() const { return m_series; }
    /// Whether the last change left every step as it was.
    bool isSameRun() const { return m_isSameRun; }

    /// Shows a change that is still being made, such as a drag. `commit` makes one edit of it.
    Failure preview(const Scene &scene);
    /// Keeps typed input that does not read yet.
    void previewDraft(const std::optional<QString> &draft);
    void commit(const QString &label);
    /// A whole edit. Like `preview`, it emits `refused` if it fails. One that remakes a large grid
    /// is worked out on another thread, and lands later unless another edit comes first.
    Failure edit(const Scene &scene, const QString &label);
    void setOption(const QString &id, const QString &value);
    /// An empty id takes a lane away.
    void setMethod(int lane, const QString &id);
    void setComparing(bool comparing);

    /// The student's program, which is empty if the scene has none.
    Program code() const { return scene().code.value_or(Program{}); }
    Failure setCode(const Program &code, const QString &label);
    /// Takes the text as it is being typed. A run of the old text stays on show, to be looked at.
    void typeCode(const QString &text);
    bool isRunOutdated() const { return puzzle().scene().code != scene().code; }
    /// The one way in which the window starts a program that has not been run before.
    void runCode();
    /// The step to save, which for code that has not been run is the one that it was opened at.
    Count place() const { return m_waitingStep.value_or(m_player.place()); }

    /// Hands over puzzles that are made already. If that scene comes next, it is not read again.
    void offer(Scene scene, std::vector<PuzzlePtr> puzzles)
    {
        m_offered = {std::move(scene), std::move(puzzles)};
    }

    /// Puts another scene in place of this one. A scene from a file starts a new history. Any other
    /// can be undone, which brings the old scene back together with its file.
    Failure open(const Slide &view, const SavedFile &source = {}, bool isSaved = true);

    const SavedFile &savedFile() const { return m_file; }
    const QString &path() const { return m_file.path; }
    void markSaved(const SavedFile &file);
    bool isModified() const;
    /// Whether more is unsaved than a few options, which are quickly set again.
    bool hasHandiwork() const;

    /// While the answer is hidden, an edit never jumps to the end of the run.
    bool isAnswerHidden() const { return m_isAnswerHidden; }
    /// Hiding it at the end of the run goes back to the start, unless it `staysPut`.
    void setAnswerHidden(bool hidden, bool staysPut = false);

    /// Hides the answer, or shows it at the end of the run.
    void hideOrReveal();

signals:
    /// There are new puzzles, and the run has started again.
    void changed();
    /// Anything that is saved has changed, or has been saved.
    void touched();
    void opened(const gridstep::Slide &view);
    void seriesChanged();
    void refused(const gridstep::Error &error);
    /// News for the user that is no fault.
    void informed(const QString &news);
    void answerHiddenChanged();
    void codeAllowed(const gridstep::Program &code);

private:
    Failure load(const Scene &scene, std::optional<Count> position = std::nullopt);
    void editInBackground(const Scene &scene, const QString &label);
    bool differsOnlyInView(const Scene &scene) const;
    Count positionAfter(const std::vector<PuzzlePtr> &puzzles) const;
    void startSeries(const Varied &varied);
    void noteAnswer();
    void goToFault();
    bool holdsOwnCode() const;
    void restore(const Slide &state);

    const Lesson &m_lesson;
    Slide m_state; // Only its scene and its draft are part of an edit.
    Slide m_committed;
    Slide m_saved;
    SavedFile m_file;
    std::vector<PuzzlePtr> m_puzzles;
    std::pair<Scene, std::vector<PuzzlePtr>> m_offered;
    bool m_isAnswerHidden = false;
    bool m_isSameRun = false;
    std::optional<Count> m_waitingStep;
    bool m_goesToFault = false; ///< The run was just asked for, and the user has not moved in it.
    Series m_series;
    std::optional<QString> m_seen; ///< This run's answer, once it has been on show.
    std::stop_source m_seriesStop;
    QUndoStack m_history;
    Player m_player;
    Count m_changes = 0;
    QThreadPool m_pool; // Last, so that its threads end before anything else goes.
};

} // namespace gridstep
