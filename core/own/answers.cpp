#include "core/own/answers.h"

#include "core/own/any_program.h"
#include "core/own/text.h"

#include <QRegularExpression>

#include <cmath>

namespace gridstep::own {
namespace {

QString lastLineOf(const QString &printed)
{
    return printable(printed.right(limits::ProgramCharacters))
        .trimmed()
        .section(u'\n', -1)
        .trimmed();
}

/// The last number or verdict on a line that `accept` takes, as the result that says the same.
std::optional<QString> answerIn(const QString &line,
                                const std::function<Result<QString>(const QJsonValue &)> &accept)
{
    static const QRegularExpression answers(
        R"((no (?:path|route|way)|unreachable|impossible|\bnone\b|\binf(?:inity)?\b)|\b(invalid|not valid|false|no)\b|\b(valid|true|yes)\b|((?<![\w.])-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?))",
        QRegularExpression::CaseInsensitiveOption);
    std::optional<QString> answer;
    for (const auto &match : answers.globalMatch(line)) {
        QJsonValue result;
        if (match.capturedLength(4) > 0) {
            result = match.captured(4).remove(u',').remove(QRegularExpression(R"(\.0+$)"));
        } else if (match.capturedLength(1) == 0) {
            result = match.capturedLength(3) > 0;
        }
        const auto taken = accept(result);
        answer = taken ? *taken : answer;
    }
    return answer;
}

/// What is left of a text without the brackets, commas and quotes in which languages differ.
QStringList wordsIn(const QString &text)
{
    static const QRegularExpression marks(R"([\s\[\](){},'"]+)");
    static const QRegularExpression truth(R"(\b(true|false)\b)");
    QString plain = text;
    for (const auto &match : truth.globalMatch(text)) {
        plain[match.capturedStart()] = plain[match.capturedStart()].toUpper();
    }
    return plain.split(marks, Qt::SkipEmptyParts);
}

/// A text that a program gave, in the form that the right answer has.
QString inFormOf(const QString &right, const Ending &ending)
{
    if (wordsIn(ending.answer) == wordsIn(right)
        || (ending.returned.isEmpty() && wordsIn(ending.output) == wordsIn(right))) {
        return right;
    }
    bool isNumber = false;
    std::ignore = right.toDouble(&isNumber);
    const bool isVerdict = right == "True" || right == "False";
    const auto accept = [&](const QJsonValue &result) -> Result<QString> {
        if (isVerdict && (result.isBool() || result == "0" || result == "1")) {
            return QString(result == true || result == "1" ? "True" : "False");
        }
        if (right == "None" && result.isNull()) {
            return right;
        }
        return isNumber && result.isString() ? Result(result.toString()) : Error{};
    };
    // A line may have words round its answer, but a list that is returned is no number.
    const bool isOne =
        ending.returned.isEmpty() || wordsIn(ending.returned) == QStringList{ending.returned};
    return isOne ? answerIn(ending.answer, accept).value_or(ending.answer) : ending.answer;
}

/// Linux's numbers, as bubblewrap passes them on. Other systems share all but the last two.
QString signalNamed(int number)
{
    const QMap<int, QString> names{
        {4, phrase("illegal instruction, as when a function lacks its return")},
        {6, phrase("it aborted")},
        {8, phrase("arithmetic fault, as from a division by zero")},
        {9, phrase("it was killed")},
        {11, phrase("segmentation fault")},
        {7, phrase("bus error")},
        {25, phrase("it wrote too large a file")}};
    return names.value(number);
}

} // namespace

void Ending::settleAgainst(const QString &right)
{
    answer = isAnyText && kind == Kind::Answered ? inFormOf(right, *this) : answer;
    const auto decimals = double(answer.section(u'.', 1).size());
    // The right one has eight decimals itself, and a float of 32 bits is out by a millionth.
    const double slack = std::max(std::pow(10, -decimals) / 2, right.toDouble() * 1e-6);
    if (decimals >= 2 && right.toDouble() > 0) {
        answer = std::abs(answer.toDouble() - right.toDouble()) <= slack ? right : answer;
    }
}

void takeAnswer(Ending &ending, const QJsonObject &end, const Job &job, const Built &built)
{
    const Problem &problem = *job.problem;
    const bool hasReturned = end.contains("returned");
    const QString last = lastLineOf(ending.output);
    if (!hasLesson(problem)) {
        ending.answer = hasReturned ? ending.returned : last;
        ending.kind = hasReturned || !last.isEmpty() ? Ending::Kind::Answered : ending.kind;
        const QStringList calls = callsIn(job.program);
        ending.why = calls.isEmpty()
                         ? phrase("it prints nothing")
                         : phrase("it prints nothing; give it a call, such as %1", calls.front());
        return;
    }
    const QString &parameters = problem.setup().lesson->grading.parameters;
    ending.isAnyText = problem.takesAnyAnswer();
    const auto result = ending.isAnyText ? ending.returned.simplified()
                                         : problem.answerFrom(end["result"], job.isRowFirst);
    auto said =
        answerIn(last, [&](const QJsonValue &value) { return problem.answerFrom(value, true); });
    said = ending.isAnyText && !last.isEmpty() ? last : said;
    if (hasReturned ? bool(result) : said.has_value()) {
        ending.kind = Ending::Kind::Answered;
        ending.answer = hasReturned ? *result : said.value_or(QString());
        ending.how = hasReturned ? phrase("It was called as solve(%1), which returned %2.",
                                          parameters, ending.returned.left(100))
                                 : phrase("It was given the plain form, and printed “%1” last.",
                                          last.left(60));
    } else if (hasReturned) {
        ending.why = phrase("solve returns %1, but %2", ending.returned, result.error().cause);
    } else {
        ending.why =
            built.dialect != nullptr && built.dialect->callsSolve
                ? phrase("it neither defines solve(%1) nor prints an answer on its last line",
                         parameters)
                : phrase("its last line holds none");
        ending.how = last.isEmpty() ? QString() : phrase("That line is “%1”.", last.left(60));
    }
}

std::optional<Complaint> crashOf(const Exit &exit, const Built &built)
{
    const QString errors = printable(QString::fromUtf8(exit.errors));
    for (const Dialect *dialect : dialects()) {
        if (built.dialect == nullptr || built.dialect == dialect) {
            if (auto complaint = dialect->crashIn(errors, exit.status)) {
                return complaint;
            }
        }
    }
    if (exit.status == 0) {
        return std::nullopt;
    }
    if (const QString name = signalNamed(exit.status - Exit::Signalled); !name.isEmpty()) {
        return Complaint{name};
    }
    // Most other languages, and whatever fails to start one, say it in some such way.
    static const QRegularExpression telling(
        R"(^.*(?:\w(?:Error|Exception)\b|\b[Ee]rror:|\bpanic|cannot be started).*|^(?:bwrap|prlimit): .*)",
        QRegularExpression::MultilineOption);
    const QString said = telling.match(errors).captured().simplified();
    return Complaint{said.isEmpty() ? phrase("it ended with status %1", Count{exit.status}) : said};
}

} // namespace gridstep::own
