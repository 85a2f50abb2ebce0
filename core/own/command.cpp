#include "core/own/command.h"

#include "core/own/child.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QRegularExpression>

namespace gridstep::own {
namespace {

/// The line of what a failed program wrote that most likely says why.
QString complaintIn(const QString &errors)
{
    const QStringList lines = errors.split(u'\n', Qt::SkipEmptyParts);
    const QStringList telling =
        lines.filter(QRegularExpression(R"(\w(Error|Exception)\b|error:|what\(\))"));
    return (telling.isEmpty() ? lines.value(lines.size() - 1) : telling.front())
        .simplified()
        .left(300);
}

} // namespace

QStringList commandFor(const QString &pattern, const QString &path)
{
    QStringList words = QProcess::splitCommand(pattern.contains("{}") ? pattern : pattern + " {}");
    for (QString &word : words) {
        // The program starts in an empty folder, where a relative path would lead nowhere.
        const bool isFile = word.contains(u'/') && QFileInfo::exists(word);
        word = isFile ? QFileInfo(word).absoluteFilePath()
                      : word.replace("{}", QFileInfo(path).absoluteFilePath());
    }
    return words;
}

Ending runCommand(const QStringList &command, const Job &job, const std::function<void()> &poll)
{
    constexpr qsizetype Kept = 4096;
    Child child;
    if (const Failure failure =
            child.start(command.value(0), command.mid(1), job.problem->plainText()->toUtf8())) {
        return {.kind = Ending::Kind::Failed, .why = failure->cause, .isSyntax = true};
    }
    const Count seconds = job.program.seconds.value_or(limits::PlainSeconds);
    const QDeadlineTimer deadline(seconds * 1000);
    QByteArray output;
    QByteArray errors;
    for (bool isGoing = true; isGoing;) {
        poll();
        isGoing = child.wait();
        output += child.takeOutput();
        errors += child.takeErrors();
        if (output.size() + errors.size() > limits::OutputCharacters) {
            return Ending::forOutput();
        }
        if (isGoing && deadline.hasExpired()) {
            return Ending::forTime(seconds);
        }
    }
    if (child.hasCrashed() || child.status() != 0) {
        const QString complaint =
            complaintIn(QString::fromUtf8(errors.left(Kept) + errors.mid(Kept).right(Kept)));
        const QString status = child.hasCrashed()
                                   ? phrase("it crashed")
                                   : phrase("it ended with status %1", Count{child.status()});
        return {.kind = Ending::Kind::Failed, .why = complaint.isEmpty() ? status : complaint};
    }
    const auto answer = answerIn(QString::fromUtf8(output.right(Kept)), *job.problem);
    return answer ? Ending{.kind = Ending::Kind::Answered, .answer = *answer}
                  : Ending{.why = phrase("its last line holds none")};
}

} // namespace gridstep::own
