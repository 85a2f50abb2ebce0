#pragma once

#include "core/input/result.h"

#include <QProcess>
#include <QTemporaryDir>

namespace gridstep::own {

/// A student's program in a process of its own, which starts in an empty folder. When this goes, so
/// do the process, all that it started, and the folder. It is no sandbox.
class Child
{
public:
    Child() = default;
    ~Child();
    Q_DISABLE_COPY_MOVE(Child)

    /// A path for a file that the program needs. It is outside the folder that it starts in.
    QString pathFor(const QString &name) const { return m_folder.filePath(name); }

    /// Puts a file there. It need not outlast a crash, so this does not wait for the disk.
    [[nodiscard]] Failure write(const QString &name, const QByteArray &bytes) const;

    /// No shell is involved.
    [[nodiscard]] Failure start(const QString &program, const QStringList &arguments,
                                const QByteArray &input);

    /// Waits a moment for output. Returns whether the process is still going.
    bool wait();
    QByteArray takeOutput() { return m_process.readAllStandardOutput(); }
    QByteArray takeErrors() { return m_process.readAllStandardError(); }

    void askToEnd() { m_process.terminate(); }
    void kill();

    bool hasCrashed() const { return m_process.exitStatus() == QProcess::CrashExit; }
    int status() const { return m_process.exitCode(); }

private:
    QTemporaryDir m_folder;
    QProcess m_process;
    qint64 m_group = 0; ///< Its process group, or on Windows its job.
};

} // namespace gridstep::own
