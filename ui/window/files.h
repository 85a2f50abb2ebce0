#pragma once

#include "ui/window/autosave.h"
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

    Autosave &autosave() { return m_autosave; }
    /// Tells the user, also while presenting.
    void report(const Error &error);

    void askToOpen();
    /// One file of any kind, a map with its scenario, or a whole class's logs.
    void openPaths(QStringList paths);
    void openData(const QMimeData &data, const QString &name);
    /// Shows how a scene's input would be read, and opens it as the user then chooses. Returns
    /// whether it did.
    bool openWithPreview(const Scene &scene);
    /// The same for the input on show.
    void readAgain();
    void openExample(const Example &example);
    void openPreparedLecture();
    /// Shows the scene's lesson, if the scene is sound. `path` is where it saves to. Its slides
    /// must have been read.
    void openScene(const SceneFile &file, const QString &path = {});
    /// Returns whether the scene is on show.
    bool openSlide(const Slide &slide);
    void closeLecture();

    static QStringList recentPaths();

    /// Whether Save is for the lecture, and not for a scene that has a file of its own.
    bool savesLecture() const;
    /// Whether the page has changes that no slide holds.
    bool isUnsaved(LessonPage &page) const;
    bool isLectureUnsaved() const;
    bool save(bool asksForName = false);
    /// Asks about all unsaved work. Returns whether the window may close, and if so drops the
    /// copies.
    bool settleAll();

private:
    void openReading(const Result<Reading> &reading, const QString &path);

    /// Returns where it was saved, or nothing if it was not.
    std::optional<SavedFile> saveTo(const SavedFile &home, const QString &name,
                                    const SceneFile &file, bool asksForName);
    bool saveScene(LessonPage &page, bool asksForName = false);
    bool saveLecture(bool asksForName = false);

    bool askToSave(const QString &question, const std::function<bool()> &save);
    bool settle(LessonPage &page);
    bool settleLecture();
    void remember(const QString &path);

    MainWindow &m_window;
    Autosave m_autosave;
    bool m_isLectureInHand = false; ///< It was used after the last scene was opened from a file.
};

} // namespace gridstep
