#include "app/terminal.h"

#include "core/text/phrase.h"

#include <QJsonDocument>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>
#include <utility>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace gridstep {
namespace {

/// Text from a file may hold control characters, which a terminal would obey.
QByteArray printable(QString text)
{
    for (QChar &c : text) {
        if (c.category() == QChar::Other_Control && c != u'\n' && c != u'\t') {
            c = QChar::ReplacementCharacter;
        }
    }
    return text.toUtf8();
}

void writeToError(const QByteArray &bytes)
{
    // If this fails there is nowhere left to say so.
    std::ignore = std::fwrite(bytes.constData(), 1, bytes.size(), stderr);
}

} // namespace

bool OutputFailed::isClosedPipe() const
{
#ifdef Q_OS_WIN
    return number == EPIPE
           || (number == EINVAL && GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_PIPE);
#else
    return number == EPIPE;
#endif
}

QString OutputFailed::cause() const
{
    // On Windows, Qt would take the number for one of the system's own codes.
    return QString::fromLocal8Bit(std::generic_category().message(number));
}

void setUpStreams()
{
#ifdef Q_OS_WIN
    // As text, input would end at its first Ctrl+Z byte. That is right only for what is typed.
    if (_isatty(_fileno(stdin)) == 0) {
        std::ignore = _setmode(_fileno(stdin), _O_BINARY);
    }
    std::ignore = _setmode(_fileno(stdout), _O_BINARY);
    static const UINT before = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(before); });
#else
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
#endif
}

void printBytes(const QByteArray &bytes)
{
    if (std::fwrite(bytes.constData(), 1, bytes.size(), stdout) != std::size_t(bytes.size())
        || std::fflush(stdout) != 0) {
        throw OutputFailed(errno);
    }
}

void printLine(const QString &line)
{
    printBytes(printable(line) + '\n');
}

void printJson(const QJsonObject &object)
{
    printBytes(QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
}

void printTable(const std::vector<QStringList> &rows, const QString &indent)
{
    std::vector<qsizetype> widths;
    for (const QStringList &row : rows) {
        widths.resize(std::max<std::size_t>(widths.size(), row.size()));
        for (qsizetype i = 0; i < row.size(); ++i) {
            widths[i] = std::max(widths[i], row[i].size());
        }
    }
    for (const QStringList &row : rows) {
        QString line;
        for (qsizetype i = 0; i < row.size(); ++i) {
            line += row[i].leftJustified(widths[i] + 2);
        }
        printLine(indent + line.trimmed());
    }
}

void printError(const QString &message)
{
#ifdef Q_OS_WIN
    // Started by a double click, the program has nowhere to write.
    if (_fileno(stderr) < 0) {
        MessageBoxW(nullptr, message.toStdWString().c_str(), L"Gridstep", MB_ICONWARNING);
        return;
    }
#endif
    writeToError(printable(message) + '\n');
}

void printNotices(const QStringList &notices)
{
    for (const QString &notice : notices) {
        printError(phrase("note: %1", notice));
    }
}

ProgressLine::ProgressLine()
{
    if (isatty(fileno(stderr)) != 0) {
        m_clock.start();
    }
}

ProgressLine::~ProgressLine()
{
    if (m_width > 0) {
        show({});
    }
}

Listener ProgressLine::listener()
{
    return {.progress = [this](Count steps) {
        if (isDue()) {
            show(phrase("Working: %1 steps in %2 s. Ctrl-C stops.", steps,
                        m_clock.elapsed() / 1000));
        }
    }};
}

Progress ProgressLine::progress()
{
    return {.report = [this](Count done, Count total) {
        if (isDue()) {
            show(phrase("Drawing: %1 of %2. Ctrl-C stops.", done, total));
        }
    }};
}

bool ProgressLine::isDue()
{
    if (!m_clock.isValid() || m_clock.elapsed() < m_due) {
        return false;
    }
    m_due = m_clock.elapsed() + 100;
    return true;
}

void ProgressLine::show(const QString &text)
{
    writeToError('\r' + QByteArray(std::exchange(m_width, text.size()), ' ') + '\r'
                 + text.toUtf8());
}

} // namespace gridstep
