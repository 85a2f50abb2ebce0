#pragma once

#include "ui/document/document.h"

#include <QFileSystemWatcher>

namespace gridstep {

/// The file that a document's program came from. What another editor saves there becomes an edit.
class CodeFile : public QObject
{
    Q_OBJECT

public:
    explicit CodeFile(Document &document);

    const QString &path() const { return m_path; }
    /// The file holds the document's code now. An empty path lets go of it.
    void follow(const QString &path);
    [[nodiscard]] Failure saveAs(const QString &path);

    /// Whether the user has asked for each new version to be run.
    bool runsOnSave() const { return m_runsOnSave; }
    void setRunsOnSave(bool runs) { m_runsOnSave = runs; }

private:
    void readAgain();

    Document &m_document;
    QString m_path;
    QString m_text; ///< As it was last read or written.
    bool m_runsOnSave = false;
    QFileSystemWatcher m_watcher;
    QTimer m_settling; ///< An editor may save in several writes.
};

} // namespace gridstep
