#include "core/own/run.h"

#include "core/own/answers.h"
#include "core/own/any_program.h"
#include "core/own/checks.h"
#include "core/own/text.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>

namespace gridstep::own {
namespace {

/// Takes in what comes from the watcher.
class Channel
{
public:
    explicit Channel(Reader *reader) : m_reader(reader) {}

    std::optional<QJsonObject> end;
    bool isRefused = false;

    /// What was written before the watcher began, if it never did.
    QByteArray errors() const { return m_hasBegun ? QByteArray() : m_bytes; }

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

/// A program may read the file that its first argument names, or one by a name of its own. The
/// first such file is the input, and so is any that is not beside the program.
void offerFiles(Launch &launch, const Built &built, const QString &input, QStringList &notices)
{
    static const QRegularExpression argument(R"(\barg[sv]\s*\[\s*[01]\s*\])");
    if (!input.isEmpty() && built.sources.front().text.contains(argument)) {
        launch.words << input;
    }
    QStringList replaced;
    for (const QString &name : inputNamesIn(built.sources)) {
        const QString beside = built.home + u'/' + name;
        if (!input.isEmpty() && (replaced.isEmpty() || !QFileInfo::exists(beside))) {
            launch.links[name] = input;
            replaced << name;
        } else if (QFileInfo::exists(beside)) {
            launch.links[name] = beside;
        }
    }
    if (!replaced.isEmpty()) {
        notices << phrase("The input was given as the file %1 too.", listed(replaced, 3));
    }
}

Result<Launch> launchOf(const Job &job, const Built &built, const Folder &folder,
                        QStringList &notices)
{
    const QByteArray input = job.problem->plainText()->toUtf8();
    const auto request = built.dialect != nullptr ? built.dialect->requestFor(job) : QByteArray();
    if (const Failure failure =
            request ? writeInto(folder.path(), {{"input.txt", input}, {"call.txt", *request}})
                    : request.error()) {
        return *failure;
    }
    Launch launch = built.launch;
    launch.input = folder.pathFor("input.txt");
    launch.sees << folder.path();
    launch.seconds =
        job.program.seconds.value_or(job.isWatched ? limits::WatchedSeconds : limits::PlainSeconds);
    launch.bytes = limits::ProgramBytes;
    if (!input.isEmpty()) {
        launch.environment["GRIDSTEP_INPUT"] = launch.input;
    }
    if (!request->isEmpty()) {
        launch.environment["GRIDSTEP_CALL"] = folder.pathFor("call.txt");
    }
    if (built.dialect != nullptr && !built.dialect->findsItsFiles) {
        offerFiles(launch, built, input.isEmpty() ? QString() : launch.input, notices);
    }
    return launch;
}

Ending endingAt(Exit::Limit limit, Count seconds)
{
    switch (limit) {
    case Exit::Limit::Time:
        return Ending::stopped(plural("it was still going after %n seconds",
                                      "it was still going after %n second", seconds));
    case Exit::Limit::Waiting:
        return Ending::stopped(
            phrase("it had done nothing but wait for %1 seconds", limits::waitingSeconds(seconds)));
    case Exit::Limit::Memory:
        return Ending::failed(
            phrase("it used more than %1 MB of memory", limits::ProgramBytes / limits::Megabyte));
    case Exit::Limit::Threads:
        return Ending::failed(
            phrase("it had more than %1 processes and threads at once", limits::Threads));
    default:
        return Ending::stopped(
            phrase("it printed more than %1 characters", limits::OutputCharacters));
    }
}

/// `end` is what a watcher said last, if there was one and it got that far.
Ending endingOf(const Exit &exit, const std::optional<QJsonObject> &said, const Job &job,
                const Built &built)
{
    const QJsonObject end = said.value_or(QJsonObject());
    Ending ending{.returned = end["returned"].toString(),
                  .output = QString::fromUtf8(exit.output),
                  .errors = QString::fromUtf8(exit.errors),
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
            "It was run with no steps, as %1 refuses it with the watching added: %2.",
            built.dialect->name(), end["unwatched"].toString());
    }
    if (const auto crash = said ? std::nullopt : crashOf(exit, built)) {
        ending.kind = Ending::Kind::Failed;
        ending.why = crash->why.left(300);
        ending.line = lineOf(crash->file, crash->line, built.sources);
    } else if (end.contains("error")) {
        ending.kind = Ending::Kind::Failed;
        ending.why = printable(end["error"].toString());
    } else {
        takeAnswer(ending, end, job, built);
    }
    ending.place = placeOf(ending.line, built.sources);
    return ending;
}

} // namespace

QString lettersIn(Words record)
{
    return QString::fromUcs4(reinterpret_cast<const char32_t *>(record.data() + 2), record[1]);
}

Ending run(const Job &job, Reader *reader, const std::function<void()> &poll)
{
    const QString callee = calleeIn(job.problem->options().text(Call.id));
    return run(job, buildOnce(job.program, job.isWatched, callee, poll), reader, poll);
}

Ending run(const Job &job, const Built &built, Reader *reader, const std::function<void()> &poll)
{
    if (built.failure) {
        return *built.failure;
    }
    const Folder folder;
    QStringList notices = built.notices;
    const auto launch = launchOf(job, built, folder, notices);
    if (!launch) {
        return Ending::failed(launch.error().cause);
    }
    Channel channel(reader);
    const auto listen = [&channel](const QByteArray &bytes) {
        channel.take(bytes);
        return !channel.isRefused;
    };
    Exit exit = built.sendsRecords ? execute(*launch, poll, listen) : execute(*launch, poll);
    exit.errors += channel.errors();
    if (exit.limit != Exit::Limit::None) {
        Ending ending = channel.isRefused ? Ending::stopped(reader->whyStopped())
                                          : endingAt(exit.limit, launch->seconds);
        if (ending.kind == Ending::Kind::Stopped) {
            ending.line = channel.end.value_or(QJsonObject())["line"].toInt();
        }
        return ending;
    }
    Ending ending = endingOf(exit, channel.end, job, built);
    ending.notices << notices;
    // The folders are others each time, and mean nothing to a student.
    for (QString *text : {&ending.why, &ending.errors}) {
        text->remove(built.folder->pathFor(Workshop::ProgramFolder)).remove(folder.path() + u'/');
    }
    return ending;
}

} // namespace gridstep::own
