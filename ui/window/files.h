#pragma once

#include "ui/window/main_window.h"
#include "ui/window/reading.h"

class QMimeData;

namespace gridstep {

/// Opens whatever the window is given: scenes, lectures, inputs, programs and logs.
class Files : public QObject
{
    Q_OBJECT

public:
    explicit Files(MainWindow &window);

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
    /// `path` is where it saves to, and `programPath` where its program does. Its slides must have
    /// been read. If there are no puzzles, its view is read here.
    void openScene(SceneFile file, const QString &path = {}, std::vector<PuzzlePtr> puzzles = {},
                   const QString &programPath = {});

    static QStringList recentPaths();

private:
    void openReading(const Result<Reading> &reading, const QString &path);
    /// Makes the edit that puts these on show, unless the user would rather keep what is there.
    bool open(const Edit &edit, const std::vector<PuzzlePtr> &puzzles);
    void openProgram(const Scene &scene, const QString &path);
    static void remember(const QString &path);

    MainWindow &m_window;
};

} // namespace gridstep
