#include "core/own/python.h"

#include "core/input/files.h"
#include "core/kit/lesson.h"
#include "core/own/child.h"

#include <QDir>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStandardPaths>

namespace gridstep::own {
namespace {

/// It is read by any Python, however old.
constexpr const char *Launcher =
    "import sys\n"
    "if sys.version_info < (3, 9):\n"
    "    sys.exit('Python 3.9 or later is needed, and this is %d.%d' % sys.version_info[:2])\n"
    "import gridstep_watcher.__main__\n";

Failure launch(Child &child, const Job &job)
{
    const auto python = findPython();
    if (!python) {
        return python.error();
    }
    QDir().mkdir(child.pathFor("gridstep_watcher"));
    for (const QFileInfo &file : QDir(":/watcher").entryInfoList()) {
        if (Failure failure =
                child.write("gridstep_watcher/" + file.fileName(), *readFile(file.filePath()))) {
            return failure;
        }
    }
    const QJsonObject fields{{"program", job.program.text},
                             {"arguments", job.problem->arguments(job.isRowFirst)},
                             {"watched", job.isWatched},
                             {"mostBytes", qint64(limits::ProgramBytes)}};
    for (const auto &[name, bytes] :
         {std::pair("job.json", QJsonDocument(fields).toJson()), {"launch.py", Launcher}}) {
        if (Failure failure = child.write(name, bytes)) {
            return failure;
        }
    }
    return child.start(*python, {"-B", child.pathFor("launch.py"), child.pathFor("job.json")},
                       job.problem->plainText()->toUtf8());
}

/// The length of the record that these words begin with, or more than there are if it is not whole.
std::size_t lengthOf(Words words)
{
    const auto withCountAt = [words](std::size_t place) {
        return place + 1 + (place < words.size() ? std::uint32_t(words[place]) : 0);
    };
    switch (Head{words[0]}.record()) {
    case Record::Return:
    case Record::Set:
    case Record::Drop:
    case Record::HeapPop:
    case Record::Print:
        return 2;
    case Record::Put:
    case Record::HeapPush:
        return 3;
    case Record::New:
    case Record::Splice:
        return withCountAt(3);
    case Record::Fill:
    case Record::Constant:
    case Record::Outline:
    case Record::End:
        return withCountAt(1);
    default:
        return 1;
    }
}

/// Takes in what comes from the watcher.
class Channel
{
public:
    explicit Channel(Reader *reader) : m_reader(reader) {}

    std::optional<QJsonObject> end;
    bool isRefused = false;

    /// What Python said by itself, if the watcher never began.
    QString complaint() const
    {
        return m_hasBegun ? QString() : QString::fromUtf8(m_bytes).trimmed().section(u'\n', -1);
    }

    void take(const QByteArray &bytes)
    {
        m_bytes += bytes;
        if (const qsizetype at =
                m_hasBegun ? -1
                           : m_bytes.indexOf(QByteArray(reinterpret_cast<const char *>(&Greeting),
                                                        sizeof Greeting));
            at >= 0) {
            m_bytes.remove(0, at + qsizetype(sizeof Greeting));
            m_hasBegun = true;
        }
        const std::size_t count = m_hasBegun ? m_bytes.size() / sizeof(Word) : 0;
        m_words.resize(m_words.size() + count);
        std::copy_n(m_bytes.constData(), count * sizeof(Word),
                    reinterpret_cast<char *>(m_words.data() + m_words.size() - count));
        m_bytes.remove(0, qsizetype(count) * qsizetype(sizeof(Word)));

        Words rest(m_words);
        for (std::size_t length = 0;
             !end && !rest.empty() && (length = lengthOf(rest)) <= rest.size();
             rest = rest.subspan(length)) {
            if (Head{rest[0]}.record() == Record::End) {
                end = QJsonDocument::fromJson(lettersIn(rest).toUtf8()).object();
            } else if (m_reader != nullptr && !isRefused) {
                isRefused = !m_reader->take(rest.first(length));
            }
        }
        m_words.erase(m_words.begin(), m_words.end() - std::ssize(rest));
    }

private:
    Reader *m_reader;
    QByteArray m_bytes;
    std::vector<Word> m_words;
    bool m_hasBegun = false;
};

Ending endingOf(const QJsonObject &end, const QString &printed, const Job &job)
{
    Ending ending{.returned = end["returned"].toString(),
                  .line = end["line"].toInt(),
                  .isSyntax = end["isSyntax"].toBool()};
    if (const QJsonArray index = end["index"].toArray(); !index.isEmpty()) {
        ending.index = Cell{index[1].toInteger(), index[0].toInteger()};
    }
    const bool hasReturned = end.contains("returned");
    const auto result = job.problem->answerFrom(end["result"], job.isRowFirst);
    const auto said = answerIn(printed, *job.problem);
    if (end.contains("error")) {
        ending.kind = Ending::Kind::Failed;
        ending.why = end["error"].toString();
    } else if (hasReturned ? bool(result) : said.has_value()) {
        ending.kind = Ending::Kind::Answered;
        ending.answer = hasReturned ? *result : said.value_or(QString());
    } else if (hasReturned) {
        ending.why = phrase("solve returns %1, but %2", ending.returned, result.error().cause);
    } else {
        ending.why = phrase("it neither defines solve(%1) nor prints an answer on its last line",
                            job.problem->setup().lesson->grading.parameters);
    }
    return ending;
}

} // namespace

Ending Ending::forTime(Count seconds)
{
    return stopped(plural("it was still going after %n seconds",
                          "it was still going after %n second", seconds));
}

Ending Ending::forOutput()
{
    return stopped(phrase("it printed more than %1 characters", limits::OutputCharacters));
}

QString lettersIn(Words record)
{
    return QString::fromUcs4(reinterpret_cast<const char32_t *>(record.data() + 2), record[1]);
}

Result<QString> findPython()
{
#ifdef Q_OS_WIN
    const QStringList usual{"py", "python"}; // There "python3" may only open the app store.
#else
    const QStringList usual{"python3", "python"};
#endif
    const QString named = qEnvironmentVariable("GRIDSTEP_PYTHON");
    for (const QString &name : named.isEmpty() ? usual : QStringList{named}) {
        if (const QString path = QStandardPaths::findExecutable(name); !path.isEmpty()) {
            return path;
        }
    }
    return Error{phrase("your own code needs Python 3.9 or later, and none was found; install the "
                        "package python3, or Python from python.org")};
}

Ending run(const Job &job, Reader *reader, const std::function<void()> &poll)
{
    constexpr qint64 MillisecondsToEnd = 1000;
    const Count seconds =
        job.program.seconds.value_or(job.isWatched ? limits::WatchedSeconds : limits::PlainSeconds);
    Child child;
    if (const Failure failure = launch(child, job)) {
        return {.kind = Ending::Kind::Failed, .why = failure->text()};
    }
    Channel channel(reader);
    QByteArray output;
    std::optional<Ending> stop;
    // Only the time spent waiting counts: while this side is busy, the program may be held up.
    qint64 nanoseconds = 0;
    QElapsedTimer sinceStop;
    for (bool isGoing = true; isGoing && !channel.end;) {
        poll();
        QElapsedTimer waited;
        waited.start();
        isGoing = child.wait();
        nanoseconds += waited.nsecsElapsed();
        output += child.takeOutput();
        channel.take(child.takeErrors());

        if (stop) {
            isGoing = isGoing && !sinceStop.hasExpired(MillisecondsToEnd);
        } else if (channel.isRefused) {
            stop = Ending::stopped(reader->whyStopped());
        } else if (output.size() > limits::OutputCharacters) {
            stop = Ending::forOutput();
        } else if (!channel.end && nanoseconds > seconds * 1'000'000'000) {
            stop = Ending::forTime(seconds);
        }
        if (stop && !sinceStop.isValid()) {
            sinceStop.start();
            child.askToEnd(); // The watcher then sends its last steps, and its line.
        }
    }
    if (stop) {
        stop->line = channel.end.value_or(QJsonObject())["line"].toInt();
        return *stop;
    }
    const QString printed = (reader != nullptr ? reader->printed() : QString())
                            + QString::fromUtf8((output + child.takeOutput()).right(4096));
    if (channel.end || (!child.hasCrashed() && child.status() == 0)) {
        return endingOf(channel.end.value_or(QJsonObject()), printed, job);
    }
    const QString complaint = channel.complaint();
    return {.kind = Ending::Kind::Failed,
            .why = complaint.isEmpty()
                       ? phrase("Python itself ended with status %1, and gave no reason",
                                child.status())
                       : complaint};
}

std::optional<QString> answerIn(const QString &printed, const Problem &problem)
{
    static const QRegularExpression answers(
        R"((no (?:path|route|way)|unreachable|impossible|\bnone\b|\binf(?:inity)?\b)|\b(invalid|not valid|false|no)\b|\b(valid|true|yes)\b|((?<![\w.])-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?))",
        QRegularExpression::CaseInsensitiveOption);
    std::optional<QString> answer;
    for (const auto &match : answers.globalMatch(printed.trimmed().section(u'\n', -1))) {
        // It is taken as the result that says the same.
        QJsonValue result;
        if (match.capturedLength(4) > 0) {
            result = match.captured(4).remove(u',').remove(QRegularExpression(R"(\.0+$)"));
        } else if (match.capturedLength(1) == 0) {
            result = match.capturedLength(3) > 0;
        }
        const auto taken = problem.answerFrom(result, true);
        answer = taken ? *taken : answer;
    }
    return answer;
}

} // namespace gridstep::own
