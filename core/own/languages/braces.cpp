#include "core/own/languages/braces.h"

#include "core/own/any_program.h"
#include "core/own/run.h"
#include "core/own/sources.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace gridstep::own {
namespace {

/// The groups of `callByLines`' pattern.
enum Token : std::uint8_t { Gap, Opening, Closing, Number, String, Truth, Null };

QString lineFor(const QRegularExpressionMatch &token)
{
    const QString text = token.captured();
    switch (token.lastCapturedIndex()) {
    case Number:
        return u'n' + text;
    case String: {
        const QString inner = text.mid(1).chopped(1).replace(R"(\')", "'");
        QString meant =
            QJsonDocument::fromJson(R"([")" + inner.toUtf8() + R"("])")[0].toString(inner);
        return u's' + meant.replace(u'\\', R"(\\)").replace(u'\n', R"(\n)");
    }
    case Truth:
        return text.left(1).toLower();
    default:
        return "z";
    }
}

} // namespace

QString bareCode(const QString &text)
{
    static const QRegularExpression skipped(
        R"re(//[^\n]*|/\*[\s\S]*?\*/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*+"|'(?:\\.[^'\n]{0,4}|[^'\\\n])')re");
    QString code = text;
    for (const QRegularExpressionMatch &match : skipped.globalMatch(text)) {
        const auto first = code.begin() + match.capturedStart();
        std::replace_if(
            first, first + match.capturedLength(), [](QChar each) { return each != u'\n'; }, u' ');
    }
    return code;
}

QStringList functionsIn(const QString &text)
{
    static const QRegularExpression definition(
        R"((?:(?<=[>\]*&])\s*|\b(?!new\b|else\b|record\b|public\b|private\b)\w+\s+))"
        R"((?!(?:if|for|while|switch|catch|main|operator)\b)(\w+)\s*\(([^()]*)\)[\w\s,]*\{)");
    static const QRegularExpression brackets(R"(<(?:[^<>]++|(?R))*>|\[[^\]]*\]|=[^,]*)");
    static const QRegularExpression last(R"((\w+)\s*(?:,|$))");
    QStringList calls;
    for (const QRegularExpressionMatch &match : definition.globalMatch(bareCode(text))) {
        QStringList names;
        for (const auto &parameter : last.globalMatch(match.captured(2).remove(brackets))) {
            names << parameter.captured(1);
        }
        calls << match.captured(1) + u'(' + names.join(", ") + u')';
    }
    return calls;
}

Result<QByteArray> callByLines(const Job &job)
{
    static const QRegularExpression token(
        R"re(\G(?:[\s,]+|\w+\s*=|([[({])|([\])}])|(-?\d[\d.]*(?:[eE][-+]?\d+)?)|("(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+'))re"
        R"re(|([Tt]rue|[Ff]alse)\b|(null|None)\b))re");
    const QString call = job.problem->options().text(Call.id);
    if (call.isEmpty()) {
        return QByteArray();
    }
    const QString name = calleeIn(call);
    if (name.isEmpty()) {
        return Error{phrase("a call is written as name(arguments)")};
    }
    QStringList lines{name};
    std::vector<std::pair<qsizetype, int>> open; // Each list's line, and its items so far.
    qsizetype at = call.indexOf(u'(', call.indexOf(QRegularExpression(name + R"(\s*\((?!\)\.))")));
    do {
        const QRegularExpressionMatch match = token.match(call, at);
        if (!match.hasMatch()) {
            return Error{phrase("the call cannot be read at character %1: its arguments must be "
                                "JSON, or Python's literals",
                                Count{at + 1})};
        }
        at = match.capturedEnd();
        const int kind = match.lastCapturedIndex();
        if (kind == Closing) {
            lines[open.back().first] = u'l' + QString::number(open.back().second);
            open.pop_back();
        } else if (kind != Gap) {
            lines << lineFor(match);
            if (!open.empty()) {
                ++open.back().second;
            }
            if (kind == Opening) {
                open.emplace_back(lines.size() - 1, 0);
            }
        }
    } while (!open.empty());
    return (lines.join(u'\n') + u'\n').toUtf8();
}

} // namespace gridstep::own
