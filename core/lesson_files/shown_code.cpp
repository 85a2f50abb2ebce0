#include "core/lesson_files/shown_code.h"

#include "core/lesson_files/asking.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace gridstep::lesson_files {
namespace {

using Parts = std::vector<const Part *>;

/// These parts, and all that they name, in the order that they are met.
Parts reachedFrom(Parts parts, const Module &module)
{
    for (std::size_t at = 0; at < parts.size(); ++at) {
        for (const Statement &statement : parts[at]->statements) {
            for (const Token &token : statement.tokens) {
                const Part *named = module.find(token.text);
                if (named != nullptr && std::ranges::count(parts, named) == 0) {
                    parts.push_back(named);
                }
            }
        }
    }
    return parts;
}

bool hasSentence(const Part *part)
{
    return part->isDefinition()
           && std::ranges::any_of(part->statements, [](const Statement &statement) {
                  return !statement.sentence.isEmpty();
              });
}

QString callOf(const Function &method, const Problem &problem)
{
    const bool hasSize = problem.setup().lesson->tiles != nullptr;
    QStringList arguments{hasSize ? "sys.stdin.read().splitlines()[1:]"
                                  : "sys.stdin.read().splitlines()"};
    const QJsonObject options = optionsFor(method, problem);
    for (const QString &name : options.keys()) {
        const QString json = QString::fromUtf8(
            QJsonDocument(QJsonArray{options[name]}).toJson(QJsonDocument::Compact));
        arguments << name + u'='
                         + (options[name].isBool()
                                ? std::array{"False", "True"}[int(options[name].toBool())]
                                : json.mid(1).chopped(1));
    }
    const QString call = method.name + u'(' + arguments.join(", ") + u')';
    return lessonOf(problem).declared.module.find(method.name)->mentions("return")
               ? "print(" + call + u')'
               : call;
}

/// A script that reads the plain form. It has none of the file that the method does not need.
QStringList programOf(const Function &method, const Problem &problem)
{
    const FileLesson &lesson = lessonOf(problem);
    const Module &module = lesson.declared.module;
    Parts needed{module.find(method.name)};
    for (const Part &part : module.parts) {
        if (part.name.isEmpty() && !part.header().isOnlyText() && !part.mentions("__name__")) {
            needed.push_back(&part);
        }
    }
    needed = reachedFrom(needed, module);
    QStringList lines{phrase("# %1: %2", lesson.title, lesson.method(idOf(method))->label)};
    bool wasDefinition = false;
    for (const Part &part : module.parts) {
        const auto isNeeded = [&part](const Part *other) {
            return other == &part || (!part.name.isEmpty() && other->name == part.name);
        };
        if (std::ranges::any_of(needed, isNeeded)) {
            const bool standsApart =
                std::exchange(wasDefinition, part.isDefinition()) || part.isDefinition();
            lines << QStringList(standsApart ? 2 : 0, QString()) << module.linesOf(part);
        }
    }
    // Imports from the future must stay first.
    if (!lines.contains("import sys")) {
        lines.insert(1 + lines.filter("from __future__").size(), "import sys");
    }
    return lines << QString() << QString() << callOf(method, problem) << QString();
}

QStringList namesIn(const Statement &statement)
{
    static const QRegularExpression field(R"(\{[^{}]*\})");
    static const QRegularExpression word(R"(\w+)", QRegularExpression::UseUnicodePropertiesOption);
    QStringList names;
    for (const auto &braces : field.globalMatch(statement.sentence)) {
        for (const auto &match : word.globalMatch(braces.captured())) {
            names << match.captured();
        }
    }
    std::ranges::transform(statement.tokens, std::back_inserter(names), &Token::text);
    return names;
}

} // namespace

ShownCode shownCodeOf(const Function &method, const Problem &problem)
{
    const Module &module = lessonOf(problem).declared.module;
    const Parts reached = reachedFrom({module.find(method.name)}, module);
    ShownCode shown{.hasSentences = std::ranges::any_of(reached, hasSentence)};
    QStringList texts;
    for (const Part *part : reached) {
        if (part != reached.front()
            && !(shown.hasSentences ? hasSentence(part) : part->isDefinition())) {
            continue;
        }
        for (const Statement &statement : part->statements) {
            const Token &last = statement.tokens.back();
            if (statement.startsWith(u"return") && last.isName() && statement.tokens.size() > 1
                && QStringList{"return", "else"}.contains(statement.tokens.rbegin()[1].text)) {
                shown.counter = last.text;
            }
            for (int line = statement.line; line <= statement.lastLine && !statement.isOnlyText();
                 ++line) {
                const QString text = QString(module.lines[line - 1]).replace(u'\t', "    ");
                if (!text.trimmed().isEmpty()) {
                    texts << QString(text.indexOf(text.trimmed()) / 2, u' ') + text.trimmed();
                    shown.listed[line] = int(texts.size());
                    shown.names[int(texts.size())] = namesIn(statement);
                }
            }
        }
    }
    shown.listing = Listing::plain(texts, programOf(method, problem));
    return shown;
}

} // namespace gridstep::lesson_files
