#include "core/lesson_files/asking.h"

#include "core/kit/prepare.h"
#include "core/own/any_program.h"
#include "core/own/process/confinement.h"

#include <QCache>
#include <QJsonDocument>

#include <mutex>

namespace gridstep::lesson_files {
namespace {

using own::Ending;

/// How long another right method may take over an example, when it is only being checked.
constexpr Count SecondsToAgree = 1;

QJsonObject requestFor(const FileLesson &lesson, const QString &name)
{
    QJsonObject sentences;
    for (const Part &part : lesson.declared.module.parts) {
        for (const Statement &statement : part.statements) {
            if (part.isDefinition() && !statement.sentence.isEmpty()) {
                sentences[QString::number(statement.line)] =
                    QJsonArray{statement.sentence, statement.sentenceLine};
            }
        }
    }
    return {{"name", name}, {"sentences", sentences}, {"draws", QJsonArray()}};
}

QJsonObject requestFor(const Function &method, const Problem &problem)
{
    QJsonObject request = requestFor(lessonOf(problem), method.name);
    request["rows"] = problem.arguments(true).first();
    request["input"] = *problem.plainText();
    request["options"] = optionsFor(method, problem);
    return request;
}

Ending run(const LessonFile &file, const QJsonObject &request, own::Reader *reader,
           const own::Poll &poll, std::optional<Count> seconds = std::nullopt)
{
    if (!file.mayRun()) {
        return Ending::failed(phrase("this lesson has not been run yet"));
    }
    // Those that come with Gridstep are its own code, and work where nothing can be confined.
    const bool isUnconfined = file.isShipped() ? own::whyUnconfinable().has_value()
                                               : file.trust == LessonFile::Trust::Unconfined;
    const Program program{.name = file.fileName(),
                          .text = file.text,
                          .seconds = seconds,
                          .isUnconfined = isUnconfined};
    const Lesson &none = own::noLesson();
    Ending ending = own::run(
        {program,
         *none.pose({.lesson = &none, .scene = {.input = Input{{}, request["input"].toString()}}}),
         true, reader != nullptr, request},
        reader, poll);
    if (ending.kind == Ending::Kind::NoAnswer) {
        ending = Ending::failed(
            phrase("%1 neither returns an answer nor prints one", request["name"].toString()));
    }
    return ending;
}

Ending remembered(const LessonFile &file, const QJsonObject &request, const own::Poll &poll,
                  std::optional<Count> seconds = std::nullopt)
{
    static std::mutex mutex;
    static QCache<QByteArray, Ending> recent(8 * limits::Megabyte);
    const QByteArray key = file.id.toUtf8() + QJsonDocument(request).toJson(QJsonDocument::Compact);
    // One that ran out of a short time may yet end in the usual.
    const QByteArray ofStopped = key + QByteArray::number(qint64(seconds.value_or(0)));
    for (const std::scoped_lock lock(mutex); const QByteArray &each : {key, ofStopped}) {
        if (const Ending *known = recent[each]) {
            return *known;
        }
    }
    Ending ending = run(file, request, nullptr, poll, seconds);
    ending.output.clear();
    if (ending.kind != Ending::Kind::Failed || ending.line > 0) {
        const std::scoped_lock lock(mutex);
        recent.insert(ending.kind == Ending::Kind::Stopped ? ofStopped : key, new Ending(ending),
                      key.size() + 4 * ending.answer.size());
    }
    return ending;
}

Error errorOf(const Ending &ending, const QString &name, const LessonFile &file, int line)
{
    QString cause = ending.why;
    if (ending.kind == Ending::Kind::Stopped) {
        cause = phrase("%1 was stopped, as %2", name, ending.why);
    } else if (!ending.isSyntax && ending.line > 0) {
        cause = phrase("%1 fails on this input, with %2", name, ending.why);
    }
    return {cause, ending.line > 0 || ending.isSyntax ? ending.line : line, ending.column,
            file.fileName()};
}

bool isExample(const Problem &problem)
{
    const QString text = problem.scene().input.value_or(Input{}).asText();
    return std::ranges::count(problem.setup().lesson->examples, text, &Example::text) > 0;
}

} // namespace

QJsonObject optionsFor(const Function &method, const Problem &problem)
{
    QJsonObject all;
    for (const Parameter &parameter : method.options) {
        const QString value = problem.options().text(idOf(parameter));
        if (parameter.kind == OptionKind::Flag) {
            all[parameter.name] = value == "true" || value == "yes";
        } else if (parameter.isText) {
            all[parameter.name] = value;
        } else {
            all[parameter.name] = parameter.kind == OptionKind::Integer
                                      ? QJsonValue(value.toLongLong())
                                      : value.toDouble();
        }
    }
    return all;
}

Ending call(const Function &method, const Problem &problem, own::Reader *reader,
            const own::Poll &poll)
{
    return run(*lessonOf(problem).file, requestFor(method, problem), reader, poll);
}

Ending answerOf(const Function &method, const Problem &problem, const own::Poll &poll)
{
    return remembered(*lessonOf(problem).file, requestFor(method, problem), poll);
}

Failure mistakeShownBy(const Ending &ending, const Function &method, const Problem &problem,
                       const own::Poll &poll)
{
    const FileLesson &lesson = lessonOf(problem);
    const Function &first = lesson.declared.methods.front();
    if (ending.kind != Ending::Kind::Answered) {
        return method.isFlawed && !ending.isSyntax
                   ? Failure()
                   : errorOf(ending, method.name, *lesson.file, method.line);
    }
    // A slow method must not hold up a fast one, so all are asked only about the examples.
    for (const Function &other : lesson.declared.methods) {
        if (method.isFlawed || other.isFlawed || &other == &method
            || (&other != &first && !isExample(problem))) {
            continue;
        }
        Ending its = remembered(*lesson.file, requestFor(other, problem), poll,
                                &other == &first ? std::nullopt : std::optional(SecondsToAgree));
        if (its.kind == Ending::Kind::Failed) {
            return errorOf(its, other.name, *lesson.file, other.line);
        }
        if (its.kind == Ending::Kind::Answered && its.answer != ending.answer) {
            const Function &later = &other < &method ? method : other;
            return Error{phrase("two right methods disagree on '%1': %2 gives %3, and %4 gives %5; "
                                "mend one, or put %6 in FLAWED",
                                problem.scene().input.value_or(Input{}).name, method.name,
                                ending.answer.left(40), other.name, its.answer.left(40),
                                later.name),
                         later.line, 0, lesson.file->fileName()};
        }
    }
    return std::nullopt;
}

bool isRightOnExamples(const Function &method, const Problem &problem, const own::Poll &poll)
{
    const FileLesson &lesson = lessonOf(problem);
    return std::ranges::all_of(lesson.examples, [&](const Example &example) {
        const auto puzzle = prepareFastest(
            lesson, {lesson.id, Input{example.label, example.text}, problem.scene().options});
        return puzzle
               && answerOf(method, *(*puzzle)->problem(), poll).answer
                      == answerOf(lesson.declared.methods.front(), *(*puzzle)->problem(), poll)
                             .answer;
    });
}

Result<QStringList> generated(const FileLesson &lesson, const std::vector<TwoNumbers> &draws)
{
    QJsonObject request = requestFor(lesson, "generate");
    QJsonArray all;
    for (const TwoNumbers &draw : draws) {
        all << QJsonArray{qint64(draw[0]), qint64(draw[1])};
    }
    request["draws"] = all;
    Ending ending = remembered(*lesson.file, request, [] {});
    if (ending.kind != Ending::Kind::Answered) {
        const int line = lesson.declared.module.find("generate")->header().line;
        const QString cause =
            lesson.awaitsRun() ? ending.why : phrase("generate fails: %1", ending.why);
        return Error{cause, ending.line > 0 ? ending.line : line, 0, lesson.file->fileName()};
    }
    return QJsonDocument::fromJson(ending.answer.toUtf8()).toVariant().toStringList();
}

} // namespace gridstep::lesson_files
