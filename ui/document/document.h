#pragma once

#include "core/kit/scene_file.h"
#include "core/run/player.h"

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

    const Lesson &lesson() const { return m_lesson; }
    const Scene &scene() const { return m_state.scene; }
    const std::vector<Bookmark> &bookmarks() const { return m_state.bookmarks; }
    const std::optional<QString> &draft() const { return m_state.draft; }
    const std::vector<PuzzlePtr> &puzzles() const { return m_puzzles; }
    const Puzzle &puzzle() const { return *m_puzzles.front(); }
    Player &player() { return m_player; }
    QUndoStack &history() { return m_history; }

    /// Shows a change that is still being made, such as a drag. `commit` makes one edit of it.
    Failure preview(const Scene &scene);
    /// Keeps typed input that does not read yet.
    void previewDraft(const std::optional<QString> &draft);
    void commit(const QString &label);
    /// A whole edit. Like `preview`, it emits `refused` if it fails. One that remakes a large grid
    /// is worked out on another thread, and lands later unless another edit comes first.
    Failure edit(const Scene &scene, const QString &label);
    void setOption(const QString &id, const QString &value);
    void setMethod(int lane, const QString &id);
    void setComparing(bool comparing);
    void setBookmarks(std::vector<Bookmark> bookmarks);

    /// Hands over puzzles that are made already. If that scene comes next, it is not read again.
    void offer(Scene scene, std::vector<PuzzlePtr> puzzles)
    {
        m_offered = {std::move(scene), std::move(puzzles)};
    }

    /// Puts another scene in place of this one. A scene from a file starts a new history. Any other
    /// can be undone, which brings the old scene back together with its file.
    Failure open(const SceneFile &file, const SavedFile &source = {}, bool isSaved = true);
    SceneFile asFile() const;
    const SavedFile &savedFile() const { return m_file; }
    const QString &path() const { return m_file.path; }
    void markSaved(const SavedFile &file);
    bool isModified() const;
    /// Whether more is unsaved than a few options, which are quickly set again.
    bool hasHandiwork() const;

    /// While the answer is hidden, an edit never jumps to the end of the run.
    bool isAnswerHidden() const { return m_isAnswerHidden; }
    void setAnswerHidden(bool hidden);

signals:
    /// There are new puzzles, and the run has started again.
    void changed();
    /// Anything that is saved has changed, or has been saved.
    void touched();
    void opened(const gridstep::SceneFile &file);
    void refused(const gridstep::Error &error);
    /// News for the user that is no fault.
    void informed(const QString &news);
    void answerHiddenChanged();

private:
    Failure load(const Scene &scene, std::optional<Count> position = std::nullopt);
    void editInBackground(const Scene &scene, const QString &label);
    Count positionAfter(const Scene &scene) const;
    void restore(const SceneFile &state);

    const Lesson &m_lesson;
    SceneFile m_state; // Its step and camera are not used: they are no part of an edit.
    SceneFile m_committed;
    SceneFile m_saved;
    SavedFile m_file;
    std::vector<PuzzlePtr> m_puzzles;
    std::pair<Scene, std::vector<PuzzlePtr>> m_offered;
    bool m_isAnswerHidden = false;
    QUndoStack m_history;
    Player m_player;
    Count m_changes = 0;
    QThreadPool m_pool; // Last, so that its threads end before anything else goes.
};

} // namespace gridstep
