#include "core/own/python.h"

#include "core/input/files.h"

#include "core/own/any_program.h"
#include "core/own/checks.h"
#include "core/own/child.h"
#include "core/own/sources.h"
#include "core/own/text.h"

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
    "import os, sys\n"
    "if sys.version_info < (3, 9):\n"
    "    sys.exit('Python 3.9 or later is needed, and this is %d.%d' % sys.version_info[:2])\n"
    "sys.path.insert(0, os.path.dirname(__file__))\n"
    "from gridstep_watcher.run import main\n"
    "sys.path[:] = [each for each in sys.path if each != os.path.dirname(__file__)]\n"
    "main()\n";

Failure launch(Child &child, const Job &job, const std::vector<Source> &sources)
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
    // A child process that the program starts may read its files again.
    QDir().mkdir(child.pathFor("program"));
    QJsonArray files;
    for (const Source &source : sources) {
        const QString name = "program/" + source.module + ".py";
        if (Failure failure = child.write(name, encodeText(source.text))) {
            return failure;
        }
        files << QJsonObject{{"module", source.module},
                             {"path", child.pathFor(name)},
                             {"text", source.text},
                             {"firstLine", source.firstLine}};
    }
    const Problem &problem = *job.problem;
    const QString input = *problem.plainText();
    const QJsonObject fields{
        {"files", files},
        {"folder", job.program.folder},
        {"input", input.isEmpty() ? QString() : child.pathFor("input.txt")},
        {"call", problem.options().text(Call.id)},
        {"arguments", hasLesson(problem) ? problem.arguments(job.isRowFirst) : QJsonValue()},
        {"watched", job.isWatched},
        {"mostBytes", qint64(limits::ProgramBytes)}};
    for (const auto &[name, bytes] :
         {std::pair("job.json", QJsonDocument(fields).toJson()), {"launch.py", Launcher}}) {
        if (Failure failure = child.write(name, bytes)) {
            return failure;
        }
    }
    return child.start(*python, {"-B", child.pathFor("launch.py"), child.pathFor("job.json")},
                       input.toUtf8());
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

QString lastLineOf(const QString &printed)
{
    return printable(printed.right(limits::ProgramCharacters))
        .trimmed()
        .section(u'\n', -1)
        .trimmed();
}

/// The answer of a program that has run to its end.
void takeAnswer(Ending &ending, const QJsonObject &end, const Job &job)
{
    const Problem &problem = *job.problem;
    const bool hasReturned = end.contains("returned");
    const QString last = lastLineOf(ending.output);
    if (!hasLesson(problem)) {
        ending.answer = hasReturned ? ending.returned : last;
        ending.kind = hasReturned || !last.isEmpty() ? Ending::Kind::Answered : ending.kind;
        const QStringList calls = callsIn(job.program.text);
        ending.why = calls.isEmpty()
                         ? phrase("it prints nothing")
                         : phrase("it prints nothing; give it a call, such as %1", calls.front());
        return;
    }
    const QString &parameters = problem.setup().lesson->grading.parameters;
    const auto result = problem.answerFrom(end["result"], job.isRowFirst);
    const auto said = answerIn(last, problem);
    if (hasReturned ? bool(result) : said.has_value()) {
        ending.kind = Ending::Kind::Answered;
        ending.answer = hasReturned ? *result : said.value_or(QString());
        ending.how = hasReturned ? phrase("It was called as solve(%1), which returned %2.",
                                          parameters, ending.returned)
                                 : phrase("It was given the plain form, and printed “%1” last.",
                                          last.left(60));
    } else if (hasReturned) {
        ending.why = phrase("solve returns %1, but %2", ending.returned, result.error().cause);
    } else {
        ending.why = phrase("it neither defines solve(%1) nor prints an answer on its last line",
                            parameters);
        ending.how = last.isEmpty() ? QString() : phrase("That line is “%1”.", last.left(60));
    }
}

Ending endingOf(const QJsonObject &end, const QString &printed, const Job &job)
{
    Ending ending{.returned = end["returned"].toString(),
                  .output = printed,
                  .line = std::max(end["line"].toInt(), 0),
                  .column = end["column"].toInt(),
                  .isSyntax = end["isSyntax"].toBool()};
    if (const QJsonArray index = end["index"].toArray(); !index.isEmpty()) {
        ending.index = Cell{index[1].toInt(), index[0].toInt()};
    }
    if (const QStringList names = end["replaced"].toVariant().toStringList(); !names.isEmpty()) {
        ending.notices << phrase("The input stood in for the file %1.", listed(names, 3));
    }
    if (end.contains("unwatched")) {
        ending.notices << phrase(
            "It was run with no steps, as Python refuses it with the watching added: %1.",
            end["unwatched"].toString());
    }
    if (end.contains("error")) {
        ending.kind = Ending::Kind::Failed;
        ending.why = printable(end["error"].toString());
    } else {
        takeAnswer(ending, end, job);
    }
    return ending;
}

QString placeOf(int line, const std::vector<Source> &sources)
{
    const auto file = std::ranges::upper_bound(sources, line, {}, &Source::firstLine);
    return file - sources.begin() < 2
               ? QString::number(line)
               : phrase("%1 of %2.py", line - file[-1].firstLine + 1, file[-1].module);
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
            return QFileInfo(path).absoluteFilePath();
        }
        // It is not looked for on the path, and a run starts in another folder.
        if (name.contains(u'/') && QFileInfo(name).isFile()) {
            return QFileInfo(name).absoluteFilePath();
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
    const std::vector<Source> sources = sourcesOf(job.program);
    Child child;
    if (const Failure failure = launch(child, job, sources)) {
        return {.kind = Ending::Kind::Failed, .why = failure->text()};
    }
    Channel channel(reader);
    QByteArray output;
    std::optional<Ending> stop;
    // Only the time spent waiting counts: while this side is busy, the program may be held up.
    qint64 nanoseconds = 0;
    QElapsedTimer sinceStop;
    // It may print after its last step, as it ends.
    for (bool isGoing = true; isGoing;) {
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
        } else if (isGoing && nanoseconds > seconds * 1'000'000'000) {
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
    if (channel.end || (!child.hasCrashed() && child.status() == 0)) {
        Ending ending = endingOf(channel.end.value_or(QJsonObject()),
                                 QString::fromUtf8(output + child.takeOutput()), job);
        ending.place = placeOf(ending.line, sources);
        return ending;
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
    for (const auto &match : answers.globalMatch(lastLineOf(printed))) {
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
