#include "core/lesson_files/from_program.h"

#include "core/lesson_files/statements.h"
#include "core/own/language.h"
#include "core/own/sources.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gridstep::lesson_files {
namespace {

/// A call, with its arguments taken from the rows of the input.
struct Calling
{
    QStringList rows;
    QString code;
};

QString textOf(Tokens tokens)
{
    const QMap<QString, QString> inPython{
        {"true", "True"}, {"false", "False"}, {"null", "None"}, {",", ", "}};
    QString text;
    for (const Token &token : tokens) {
        text += inPython.value(token.text, token.text);
    }
    return text;
}

Result<Calling> callingOf(const QString &call, const Module &program)
{
    const auto read = moduleOf(call.trimmed());
    const Tokens tokens = read ? read->parts.front().header().tokens : Tokens();
    if (tokens.size() < 3) {
        return Error{phrase("the call cannot be read; run the program first")};
    }
    const auto isPlainText = [](const Written &value) {
        return value.kind == Written::Kind::Text && !value.text.contains(u'\n')
               && !value.text.isEmpty();
    };
    Calling calling;
    QStringList arguments;
    const std::vector<Tokens> given = splitAt(tokens.subspan(2, tokens.size() - 3), u",");
    for (const Tokens argument : given) {
        const std::vector<Tokens> sides = splitAt(argument, u"=");
        const Tokens written = sides.empty() ? argument : sides.back();
        const Written value = valueOf(written);
        const QString name = sides.size() == 2 ? textOf(sides.front()) + u'=' : QString();
        if (given.size() == 1 && value.kind == Written::Kind::List
            && std::ranges::all_of(value.items, isPlainText)) {
            std::ranges::transform(value.items, std::back_inserter(calling.rows), &Written::text);
            arguments << name + "rows";
        } else {
            arguments << name
                             + QString(isPlainText(value) ? "rows[%1]"
                                                          : "ast.literal_eval(rows[%1])")
                                   .arg(calling.rows.size());
            calling.rows << (isPlainText(value) ? value.text : textOf(written));
        }
    }
    const QString &function = tokens.front().text;
    const auto owner = std::ranges::find_if(program.parts, [&function](const Part &part) {
        return part.header().startsWith(u"class") && part.mentions(function);
    });
    const bool isMethod = program.find(function) == nullptr && owner != program.parts.end();
    calling.code = "    return " + (isMethod ? owner->name + "()." : QString()) + function + u'('
                   + arguments.join(", ") + u')';
    return calling;
}

/// Imports, definitions and constants stay at the margin. All else is the script.
bool staysOutside(const Part &part, bool hasBegun)
{
    const Statement &header = part.header();
    const bool isConstant = !part.name.isEmpty() && part.name == part.name.toUpper() && !hasBegun
                            && !part.mentions("input") && !part.mentions("stdin");
    return part.isDefinition() || header.startsWith(u"import") || header.startsWith(u"from")
           || isConstant;
}

/// Lines inside a text in three quotes stay as they are.
QStringList indented(const Part &part, const Module &module)
{
    const bool isGuard = part.header().startsWith(u"if") && part.header().tokens.size() == 5
                         && part.mentions("__name__");
    const qsizetype margin = isGuard && part.statements.size() > 1 ? part.statements[1].indent : 0;
    QStringList lines = module.linesOf(part);
    const int first = part.statements.front().line;
    QSet<int> quoted;
    for (const Statement &statement : part.statements) {
        for (const Token &token : statement.tokens) {
            for (int more = int(token.text.count(u'\n')); more > 0; --more) {
                quoted << token.line + more;
            }
        }
    }
    for (int at = 0; at < lines.size(); ++at) {
        if (!quoted.contains(first + at) && !lines[at].trimmed().isEmpty()) {
            lines[at] =
                "    " + lines[at].mid(std::min(margin, lines[at].indexOf(lines[at].trimmed())));
        }
    }
    return lines.mid(margin > 0 ? 1 : 0);
}

QString inQuotes(QString text)
{
    return text.replace(u'\\', "\\\\").replace(R"(""")", R"(\"\"\")");
}

} // namespace

Result<QString> lessonFrom(const Program &program, const QString &given)
{
    if (own::dialectOf(program).language != Language::Python
        || own::sourcesOf(program).size() > 1) {
        return Error{
            phrase("a lesson is one Python file, so only a program that is one can become it")};
    }
    const auto module = moduleOf(QString(program.text).remove(u'\r'));
    const bool isCall = own::isCallOf(program, given);
    const auto calling = !module  ? module.error()
                         : isCall ? callingOf(given, *module)
                                  : Calling{QString(given).remove(u'\r').split(u'\n')};
    if (!calling) {
        return calling.error().in(program.name);
    }
    QStringList imports;
    QStringList outside;
    QStringList script;
    QStringList shared;
    for (const Part &part : module->parts) {
        if (part.header().isOnlyText() || (isCall && part.mentions("__name__"))) {
            continue;
        }
        if (isCall || staysOutside(part, !script.isEmpty())) {
            const bool isImport =
                part.header().startsWith(u"import") || part.header().startsWith(u"from");
            (isImport ? imports : outside)
                << QStringList(part.isDefinition() ? 2 : 0, QString()) << module->linesOf(part);
            continue;
        }
        script << indented(part, *module);
        for (const Statement &statement : part.statements) {
            shared << namesSetBy(statement);
        }
    }
    shared.removeDuplicates();
    shared.removeIf([&module](const QString &name) {
        return std::ranges::none_of(module->parts, [&name](const Part &part) {
            return part.isDefinition() && part.mentions(name);
        });
    });
    if (isCall) {
        script = {calling->code};
        imports << QStringList(calling->code.contains("ast.") ? 1 : 0, "import ast");
    } else {
        script.insert(0, shared.isEmpty() ? 0 : 1, "    global " + shared.join(", "));
    }
    imports.removeDuplicates();
    QString title =
        QFileInfo(program.name).baseName().replace(u'_', u' ').remove(u'"').remove(u'\\');
    title = title.left(1).toUpper() + title.mid(1);
    const QStringList all =
        QStringList{R"(""")" + (title.isEmpty() ? phrase("My program") : title),
                    {},
                    phrase("What does the program answer?"),
                    R"(""")",
                    phrase("# Write your own title and question above. To make a line a step with"),
                    phrase("# your own words, end it with a comment like  #: Now i is {i}.")}
        + imports
        + QStringList{{},
                      "EXAMPLES = {",
                      R"(    "first": """)",
                      inQuotes(calling->rows.join(u'\n')).remove(QRegularExpression("\n+$")),
                      R"(""",)",
                      "}"}
        + outside
        + QStringList{{},
                      {},
                      isCall ? "def my_program(rows):"
                             : "def my_program(_):  # It reads the input itself.",
                      R"(    """My program""")"}
        + script + QStringList{{}, {}, "METHODS = [my_program]", {}};
    return all.join(u'\n');
}

} // namespace gridstep::lesson_files
