#pragma once

#include "ui/document/session.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace gridstep {

/// Watches the files of the session's programs. What another editor saves there becomes an edit,
/// unless that would replace something typed here.
class ProgramWatcher : public QObject
{
    Q_OBJECT

public:
    explicit ProgramWatcher(Session &session);

signals:
    void informed(const QString &news);
    /// The text of a lesson's file has a new version.
    void lessonSaved(gridstep::PieceId piece);

private:
    /// Those that have files.
    QList<PieceId> programs() const;
    void watch();
    void readAgain(PieceId id);

    Session &m_session;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;                 ///< An editor may save in several writes.
    QMap<PieceId, SavedFile> m_passed; ///< The version that was last left alone, and said so.
};

} // namespace gridstep
