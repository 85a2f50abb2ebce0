#pragma once

#include "core/input/limits.h"
#include "core/input/result.h"

#include <QMap>

#include <functional>

// Running a stranger's program, or a compiler on it, in a process of its own.

namespace gridstep::own {

/// Is called many times a second, and may throw.
using Poll = std::function<void()>;

struct Launch
{
    QStringList words;            ///< No shell is involved.
    QStringList sees;             ///< Files and folders that it may read, besides the system's,
    QStringList hides;            ///< but for these inside them.
    QString writes;               ///< For a tool: the folder that it starts in, and may write in.
    QMap<QString, QString> links; ///< By name in its scratch folder, the files that it finds there.
    QMap<QString, QString> environment;
    QString input;                       ///< The file that is its standard input.
    bool isConfined = true;              ///< As far as this machine can. See `whyUnconfinable`.
    Count seconds = limits::ToolSeconds; ///< Of processor time.
    Count bytes = limits::ToolBytes;
};

struct Exit
{
    /// What it was stopped for.
    enum class Limit : std::uint8_t { None, Time, Waiting, Memory, Threads, Output, Listener };

    /// As in a shell, a signal's number is added to this.
    static constexpr int Signalled = 128;
    static constexpr int NotStarted = 127;

    int status = NotStarted;
    Limit limit = Limit::None;
    QByteArray output;
    QByteArray errors;
};

/// Runs it in an empty scratch folder. When this returns or throws, the folder is gone, and so is
/// all that the program started.
///
/// With `listen`, standard error goes there as it comes, until that returns false. A program that
/// must be stopped is then first asked to end, so that it can say where it was.
Exit execute(const Launch &launch, const Poll &poll = {},
             const std::function<bool(const QByteArray &)> &listen = {});

} // namespace gridstep::own
