#include "core/lesson_files/statements.h"

#include <QRegularExpression>

namespace gridstep::lesson_files {
namespace {

const QRegularExpression &tokenPattern()
{
    static const QRegularExpression pattern(
        R"re([rRbBuUfF]{0,2}(?:"""(?:[^"\\]++|\\.|"(?!""))*+"""|'''(?:[^'\\]++|\\.|'(?!''))*+''')re"
        R"re(|"(?!"")(?:[^"\\\n]++|\\.)*+"|'(?!'')(?:[^'\\\n]++|\\.)*+'))re"
        R"re(|#[^\n]*|\\\n|\d[\w.]*(?:(?<=[eE])[-+]\d+)?|\w+|[-+*/%&|^<>=!:]=|->|[^ \t\f])re",
        QRegularExpression::DotMatchesEverythingOption
            | QRegularExpression::UseUnicodePropertiesOption);
    return pattern;
}

Result<std::vector<Statement>> statementsIn(const QString &text, QStringList &lines)
{
    std::vector<Statement> all;
    std::vector<Token> open;
    bool isInside = false;
    int line = 1;
    qsizetype lineStart = 0;
    for (const auto &match : tokenPattern().globalMatch(text)) {
        const Token token{match.captured(), line, match.capturedStart() - lineStart};
        lineStart = token.text.contains(u'\n')
                        ? match.capturedStart() + token.text.lastIndexOf(u'\n') + 1
                        : lineStart;
        line += int(token.text.count(u'\n'));
        if (token.text.startsWith("#:") && !all.empty()) {
            all.back().sentenceLine =
                all.back().sentence.isEmpty() ? line : all.back().sentenceLine;
            all.back().sentence = (all.back().sentence + u' ' + token.text.mid(2)).simplified();
            lines[line - 1].chop(token.text.size());
            lines[line - 1].remove(QRegularExpression(R"(\s+$)"));
        }
        if (token.text == "\"" || token.text == "'") {
            return Error{phrase("the text that begins here has no closing quote"), line};
        }
        if (token.text.startsWith(u'#') || token.text.endsWith(u'\n')) {
            isInside = isInside && (!open.empty() || token.text != "\n");
            continue;
        }
        if (!std::exchange(isInside, true)) {
            all.push_back({.line = token.line, .indent = token.column});
        }
        all.back().tokens.push_back(token);
        all.back().lastLine = line;
        if (token.nesting() > 0) {
            open.push_back(token);
        } else if (token.nesting() < 0 && open.empty()) {
            return Error{phrase("this %1 closes no bracket", token.text), line};
        } else if (token.nesting() < 0) {
            open.pop_back();
        }
    }
    if (!open.empty()) {
        return Error{phrase("this %1 is never closed", open.back().text), open.back().line};
    }
    return all;
}

QString unquoted(const QString &token)
{
    static const QRegularExpression escape(R"(\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|[\n\\'"nt]))");
    const qsizetype start = token.indexOf(token.back());
    const qsizetype quotes = token.size() - start >= 6 && token[start + 1] == token.back() ? 3 : 1;
    QString inside = token.mid(start + quotes).chopped(quotes);
    if (token.left(start).contains(u'r', Qt::CaseInsensitive)) {
        return inside;
    }
    QString text;
    qsizetype done = 0;
    for (const auto &match : escape.globalMatch(inside)) {
        const QString code = match.captured(1);
        const QMap<QString, QString> meanings{{"n", "\n"}, {"t", "\t"}, {"\n", ""}};
        text += inside.mid(done, match.capturedStart() - done);
        text +=
            code.size() > 1 ? QChar(code.mid(1).toUShort(nullptr, 16)) : meanings.value(code, code);
        done = match.capturedEnd();
    }
    return text + inside.mid(done);
}

/// Whether the first token opens a bracket that the last closes.
bool isBracketed(Tokens tokens)
{
    int depth = 0;
    return tokens.size() > 1
           && std::ranges::all_of(tokens.first(tokens.size() - 1), [&](const Token &token) {
                  return (depth += token.nesting()) > 0;
              });
}

Written valueAtDepth(Tokens tokens, int depth)
{
    using enum Written::Kind;
    constexpr int Deepest = 4;
    Written value{.line = tokens.empty() ? 0 : tokens.front().line};
    if (tokens.empty() || depth > Deepest) {
        return value;
    }
    const auto isPlainText = [](const Token &token) {
        return token.isText()
               && !token.text.left(token.text.indexOf(token.text.back()))
                       .contains(u'f', Qt::CaseInsensitive);
    };
    if (std::ranges::all_of(tokens, isPlainText)) {
        value.kind = Text;
        for (const Token &token : tokens) {
            value.text += unquoted(token.text);
        }
        return value;
    }
    if (tokens.size() == 1 || (tokens.size() == 2 && tokens[0].text == "-")) {
        value.text = (tokens.size() == 2 ? "-" : "") + tokens.back().text;
        const bool isNumber = tokens.back().text[0].isDigit();
        value.kind = isNumber ? Number : std::array{Other, Name}[int(tokens[0].isName())];
        value.text = isNumber ? value.text.remove(u'_') : value.text;
        return value;
    }
    const Tokens inside = isBracketed(tokens) ? tokens.subspan(1, tokens.size() - 2) : tokens;
    const std::vector<Tokens> items = splitAt(inside, u",");
    if (items.size() == 1 && items.front().size() == inside.size()) {
        if (!isBracketed(tokens) || tokens[0].text == "(") {
            return isBracketed(tokens) ? valueAtDepth(inside, depth + 1) : value;
        }
    }
    value.kind = List;
    for (const Tokens item : items) {
        const std::vector<Tokens> sides = splitAt(item, u":");
        value.kind = sides.size() == 2 ? Dictionary : value.kind;
        for (const Tokens side : sides) {
            value.items.push_back(valueAtDepth(side, depth + 1));
        }
    }
    value.kind =
        value.items.size() == items.size() * (value.kind == List ? 1 : 2) ? value.kind : Other;
    return value;
}

} // namespace

int Token::nesting() const
{
    return text.size() > 1
               ? 0
               : int(QStringView(u"([{").contains(text)) - int(QStringView(u")]}").contains(text));
}

QStringList namesSetBy(const Statement &statement)
{
    static const QRegularExpression setting(R"(^[-+*/%&|^]?=$)");
    static const QStringList ends{",", ")", "]"};
    const std::vector<Token> &tokens = statement.tokens;
    QStringList names;
    QStringList waiting;
    for (int depth = 0, at = 0; at + 1 < std::ssize(tokens); ++at) {
        const QString &before = tokens[std::max(at - 1, 0)].text;
        const QString &after = tokens[at + 1].text;
        const bool sets =
            after.contains(setting) || (after == "in" && statement.startsWith(u"for"));
        depth += tokens[at].nesting();
        if (tokens[at].isName() && before != "." && (sets || ends.contains(after))) {
            waiting << tokens[at].text;
        }
        if (sets && depth == 0) {
            names << std::exchange(waiting, {});
        } else if (tokens[at].text == "as") {
            names << after;
        }
    }
    return names;
}

bool Part::mentions(const QString &word) const
{
    return std::ranges::any_of(statements, [&word](const Statement &statement) {
        return std::ranges::count(statement.tokens, word, &Token::text) > 0;
    });
}

const Part *Module::find(const QString &name) const
{
    const auto found = std::ranges::find(parts.rbegin(), parts.rend(), name, &Part::name);
    return found == parts.rend() ? nullptr : &*found;
}

QStringList Module::linesOf(const Part &part) const
{
    const int first = part.statements.front().line;
    return lines.mid(first - 1, part.statements.back().lastLine - first + 1);
}

Result<Module> moduleOf(const QString &text)
{
    Module module{text.split(u'\n')};
    const auto statements = statementsIn(text, module.lines);
    if (!statements) {
        return statements.error();
    }
    bool isDecorated = false;
    for (const Statement &statement : *statements) {
        const std::vector<Token> &tokens = statement.tokens;
        const bool goesOn =
            statement.indent > 0
            || QStringList{"else", "elif", "except", "finally"}.contains(tokens[0].text);
        if (module.parts.empty() || (!goesOn && !isDecorated)) {
            module.parts.emplace_back();
        }
        Part &part = module.parts.back();
        part.statements.push_back(statement);
        if (goesOn) {
            continue;
        }
        isDecorated = statement.startsWith(u"@");
        part.head = std::ssize(part.statements) - 1;
        if (tokens.size() > 2
            && (part.isDefinition() || tokens[1].text == "=" || tokens[1].text == ":")) {
            part.name = tokens[part.isDefinition() ? 1 : 0].text;
        }
    }
    return module;
}

std::vector<Tokens> splitAt(Tokens tokens, QStringView mark)
{
    std::vector<Tokens> pieces;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        depth += tokens[at].nesting();
        if (depth == 0 && tokens[at].text == mark) {
            pieces.push_back(tokens.subspan(start, at - start));
            start = at + 1;
        }
    }
    if (start < tokens.size()) {
        pieces.push_back(tokens.subspan(start));
    }
    return pieces;
}

Written valueOf(Tokens tokens)
{
    return valueAtDepth(tokens, 0);
}

} // namespace gridstep::lesson_files
