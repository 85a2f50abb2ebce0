#pragma once

#include "ui/document/recovery.h"
#include "ui/window/main_window.h"
#include "ui/window/reading.h"

class QMimeData;

namespace gridstep {

/// Opens and saves the window's scenes and its lecture, and sees that no unsaved work is dropped
/// unasked.
class Files : public QObject
{
    Q_OBJECT

public:
    explicit Files(MainWindow &window);

    /// Keeps a copy of the page's unsaved work from now on.
    void watch(LessonPage &page);
    /// Brings those copies up to date now. Returns whether it could, and tells the user if not.
    bool keepCopies();
    void offerRecovery();

    void askToOpen();
    /// One file of any kind, a map with its scenario, or a whole class's logs.
    void openPaths(QStringList paths);
    void openData(const QMimeData &data, const QString &name);
    void openExample(const Example &example);
    void openPreparedLecture();
    /// Shows the scene's lesson, if the scene is sound. `path` is where it saves to. Its slides
    /// must have been read.
    void openScene(const SceneFile &file, const QString &path = {});
    /// Returns whether the scene is on show.
    bool openSlide(const Slide &slide);
    void closeLecture();
    void askToCheck();
    static QStringList recentPaths();

    /// Whether Save is for the lecture, and not for a scene that has a file of its own.
    bool savesLecture() const;
    bool isLectureUnsaved() const;
    bool save(bool asksForName = false);
    /// Asks about all unsaved work. Returns whether the window may close, and if so drops the
    /// copies.
    bool settleAll();

private:
    /// By lesson, and for the lecture, what is unsaved, or nothing where all is saved.
    using Copies = std::map<QString, std::optional<SceneFile>>;

    Copies copiesDue() const;
    Failure write(const Copies &copies);
    bool noteCopies(const Failure &failure);
    void keepCopiesInBackground();
    void openReading(const Result<Reading> &reading, const QString &path);
    bool restore(SceneFile file);
    /// Returns where it was saved, or nothing if it was not.
    std::optional<SavedFile> saveTo(const SavedFile &home, const QString &name,
                                    const SceneFile &file, bool asksForName);
    bool saveScene(LessonPage &page, bool asksForName = false);
    bool saveLecture(bool asksForName = false);
    /// Whether the page has changes that no slide holds.
    bool isUnsaved(LessonPage &page) const;
    bool askToSave(const QString &question, const std::function<bool()> &save);
    bool settle(LessonPage &page);
    bool settleLecture();
    void report(const Error &error);
    void remember(const QString &path);

    MainWindow &m_window;
    Recovery m_recovery;
    QTimer m_copyTimer;
    bool m_hasCopies = true;        ///< False since the last try to keep them failed.
    bool m_isLectureInHand = false; ///< It was used after the last scene was opened from a file.
    QThreadPool m_copier;           // Last, so that its thread ends before anything else goes.
};

} // namespace gridstep
