#pragma once

#include "tests/support/scenes.h"

#include <QJsonDocument>
#include <QProcess>

namespace gridstep::test {

struct Finished
{
    int status = -1;
    QString out;
    QString errors;

    QString firstLine() const { return out.section(u'\n', 0, 0); }
    QJsonObject json(int line = 0) const
    {
        return QJsonDocument::fromJson(out.section(u'\n', line, line).toUtf8()).object();
    }
};

/// Sets a process to run in a folder, with no display.
inline void prepare(QProcess &process, const QString &folder)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
}

/// Starts the real program.
inline void start(QProcess &process, const QString &folder, const QString &words)
{
    prepare(process, folder);
    process.start(qEnvironmentVariable("GRIDSTEP_PROGRAM"), QProcess::splitCommand(words));
}

inline Finished runIn(const QString &folder, const QString &words, const QByteArray &input = {})
{
    QProcess process;
    start(process, folder, words);
    process.write(input);
    process.closeWriteChannel();
    const bool hasExited =
        process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace gridstep::test
