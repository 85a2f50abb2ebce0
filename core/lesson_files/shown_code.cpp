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
    const Part &part = *lessonOf(problem).declared.module.find(method.name);
    const Part body{{}, {part.statements.begin() + part.head + 1, part.statements.end()}};
    if (!body.statements.empty()
        && (part.header().tokens[3].text == "_" || !body.mentions(part.header().tokens[3].text))) {
        arguments = {"[]"}; // It reads for itself.
    }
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
    return part.mentions("return") ? "print(" + call + u')' : call;
}

/// A statement's lines. A long one is broken as its author might have, or the whole listing would
/// need small type.
QStringList rowsOf(const Statement &statement, const Module &module)
{
    constexpr qsizetype Widest = 52; // With half the indent.
    static const QStringList joints{"and", "or", "if", "else", "for"};
    if (statement.lastLine > statement.line) {
        return module.lines.mid(statement.line - 1, statement.lastLine - statement.line + 1);
    }
    const QString &whole = module.lines[statement.line - 1];
    const std::vector<Token> &tokens = statement.tokens;
    const qsizetype end = tokens.back().column + tokens.back().text.size();
    QStringList rows;
    QString margin = whole.left(statement.indent);
    qsizetype start = statement.indent;
    while (margin.size() / 2 + end - start > Widest) {
        // The last joint that fits, of those that are in the fewest brackets.
        std::pair<int, qsizetype> best{INT_MIN, 0};
        for (int depth = 0, at = 1; at < std::ssize(tokens); ++at) {
            depth += tokens[at - 1].nesting();
            const qsizetype width = tokens[at].column - start;
            if ((joints.contains(tokens[at].text) || tokens[at - 1].text == ",")
                && width > Widest / 3 && margin.size() / 2 + width <= Widest) {
                best = std::max(best, {-depth, tokens[at].column});
            }
        }
        if (best.second == 0) {
            break;
        }
        rows << margin + whole.mid(start, best.second - start).trimmed()
                    + (best.first == 0 ? " \\" : "");
        margin = whole.left(statement.indent) + "        ";
        start = best.second;
    }
    return rows << margin + whole.mid(start);
}

QStringList rowsOf(const Part &part, const Module &module)
{
    QStringList rows;
    for (int next = part.statements.front().line; const Statement &statement : part.statements) {
        rows << module.lines.mid(next - 1, statement.line - next) << rowsOf(statement, module);
        next = statement.lastLine + 1;
    }
    return rows;
}

/// A parameter that is never changed or looked into stays as it was given, and tells nothing.
QStringList idleParametersOf(const Part &part)
{
    QStringList names;
    std::ranges::transform(part.header().tokens, std::back_inserter(names), &Token::text);
    for (const Statement &statement : std::span(part.statements).subspan(part.head + 1)) {
        for (auto token = statement.tokens.begin(); token + 1 != statement.tokens.end(); ++token) {
            if (token->text == part.name) {
                return {}; // Each call may be given another.
            }
            if (token[1].text != "," && token[1].text != ")" && token[1].text != ":") {
                names.removeAll(token->text);
            }
        }
    }
    return names;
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
            lines << QStringList(standsApart ? 2 : 0, QString()) << rowsOf(part, module);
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

void addTo(ShownCode &shown, QStringList &texts, const Statement &statement, const Module &module)
{
    const std::vector<Token> &tokens = statement.tokens;
    if (statement.startsWith(u"return") && tokens.back().isName() && tokens.size() > 1
        && QStringList{"return", "else"}.contains(tokens.rbegin()[1].text)) {
        shown.counter = tokens.back().text;
    }
    shown.changing << namesSetBy(statement);
    const int first = int(texts.size()) + 1;
    shown.names[first] = namesIn(statement);
    for (int line = statement.line; line <= statement.lastLine; ++line) {
        shown.listed[line] = first;
    }
    for (QString row : rowsOf(statement, module)) {
        row.replace(u'\t', "    ");
        texts << QString(row.indexOf(row.trimmed()) / 2, u' ') + row.trimmed();
        if (texts.size() > first) {
            shown.continued << int(texts.size());
        }
    }
}

} // namespace

ShownCode shownCodeOf(const Function &method, const Problem &problem)
{
    const Module &module = lessonOf(problem).declared.module;
    const Parts reached = reachedFrom({module.find(method.name)}, module);
    ShownCode shown{.hasSentences = std::ranges::any_of(reached, hasSentence)};
    QStringList texts;
    QStringList idle;
    QStringList busy;
    for (const Part *part : reached) {
        if (part == reached.front()
            || (shown.hasSentences ? hasSentence(part) : part->isDefinition())) {
            const QStringList its = idleParametersOf(*part);
            for (const Token &token : part->header().tokens) {
                (its.contains(token.text) ? idle : busy) << token.text;
            }
            QStringList later;
            for (const Statement &statement : part->statements) {
                later << namesSetBy(statement);
            }
            for (const Statement &statement : part->statements) {
                const QStringList set = namesSetBy(statement);
                later.removeIf([&](const QString &name) {
                    return set.contains(name)
                           || (statement.startsWith(u"def") && namesIn(statement).contains(name));
                });
                if (!statement.isOnlyText()) {
                    shown.stale[int(texts.size()) + 1] = later;
                    addTo(shown, texts, statement, module);
                }
            }
        }
    }
    idle.removeIf(
        [&](const QString &name) { return busy.contains(name) || shown.changing.contains(name); });
    shown.idle = idle;
    shown.counted = module.find("ANSWER") != nullptr ? problem.setup().answerName : shown.counter;
    shown.listing = Listing::plain(texts, programOf(method, problem));
    return shown;
}

} // namespace gridstep::lesson_files
