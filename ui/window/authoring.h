#pragma once

#include "ui/document/edits.h"

#include <QObject>
#include <QTimer>

class QMenu;

namespace gridstep {

class LessonEditor;
class MainWindow;

/// Opens, edits and follows the lessons that are files.
class Authoring : public QObject
{
    Q_OBJECT

public:
    explicit Authoring(MainWindow &window);

    LessonEditor *editor() const { return m_editor; }
    /// The piece that the editor shows, or 0 while it is out of sight.
    PieceId edited() const;

    /// Shows a file's lesson, which runs only if the user has asked for that very text before.
    void open(const QString &path);
    void startNew();
    void makeOfProgram();
    /// Shows the text of the lesson on show, or puts it away.
    void toggleEditor();
    /// Runs the lesson on show, as the editor has it. Returns whether there was anything to do.
    bool run();
    /// For the lessons of a scene or a lecture that has just been opened: those that the user has
    /// run before may run, and one that is in their folder follows that file from now on.
    void greet(const QStringList &lessons);
    /// Brings a lesson up to date with its piece, which has just been saved here or elsewhere.
    void follow(PieceId piece);

    /// All the lessons after the first few, and then the ways to one's own.
    void fillMenu(QMenu &menu, int skipped);
    /// Brings the editor up to date with the session and the run.
    void showEditor();

private:
    const State &state() const;
    const LessonFile &versionIn(PieceId piece) const;
    /// The newest piece whose text the window shows as that lesson, or 0.
    PieceId textOf(const QString &lesson) const;
    PieceId textIn(const SavedFile &file) const;
    void begin(const Program &text, bool isKept);
    void setEdited(PieceId piece);
    void moveSlides(PieceId piece);

    MainWindow &m_window;
    LessonEditor *m_editor;
    QTimer m_pause;                        ///< A pause in typing ends one step of undo.
    QMap<PieceId, QStringList> m_versions; ///< The lessons that each text has been.
    /// The last text that did not read, and why.
    std::pair<QString, Error> m_refusal;
};

} // namespace gridstep
