#pragma once

#include "core/trace/recorder.h"
#include "ui/export/progress.h"

#include <QElapsedTimer>
#include <QJsonObject>

namespace gridstep {

/// Standard output cannot take any more.
struct OutputFailed : std::exception
{
    explicit OutputFailed(int errorNumber) : number(errorNumber) {}
    int number; ///< From errno.

    /// Whether a reader that had seen enough, such as `head`, closed the pipe.
    bool isClosedPipe() const;
    QString cause() const;
};

/// Makes the standard streams carry bytes unchanged, and a failed write an error, not a signal.
void setUpStreams();

/// These write to standard output in UTF-8, and throw `OutputFailed`.
void printBytes(const QByteArray &bytes);
void printLine(const QString &line = {});
void printJson(const QJsonObject &object);
/// Rows whose columns line up.
void printTable(const std::vector<QStringList> &rows, const QString &indent = {});

/// These write to standard error, which keeps them out of a pipe.
void printError(const QString &message);
void printNotices(const QStringList &notices);

/// One line on standard error that says how far a long job is. It shows only on a terminal.
class ProgressLine
{
public:
    ProgressLine();
    ~ProgressLine();
    Q_DISABLE_COPY_MOVE(ProgressLine)

    Listener listener();
    Progress progress();

private:
    bool isDue();
    void show(const QString &text);

    QElapsedTimer m_clock;
    qint64 m_due = 400;
    qsizetype m_width = 0;
};

} // namespace gridstep
