#include "core/own/sources.h"

#include "core/input/files.h"

#include <QDir>
#include <QRegularExpression>

namespace gridstep::own {
namespace {

QStringList linesIn(QString text)
{
    text.chop(text.endsWith(u'\n') ? 1 : 0);
    return text.replace(u'\t', "    ").split(u'\n');
}

QStringList importsIn(const QString &text)
{
    static const QRegularExpression statement(R"(^\s*(?:from +(\w+) +import|import +([\w, ]+)))",
                                              QRegularExpression::MultilineOption);
    QStringList names;
    for (const QRegularExpressionMatch &match : statement.globalMatch(text)) {
        for (const QString &name : (match.captured(1) + match.captured(2)).split(u',')) {
            names << name.trimmed().section(u' ', 0, 0);
        }
    }
    return names;
}

} // namespace

std::vector<Source> sourcesOf(const Program &program)
{
    constexpr std::size_t MostFiles = 20;
    std::vector<Source> all{{"program", program.text}};
    for (std::size_t at = 0; at < all.size() && !program.folder.isEmpty(); ++at) {
        for (const QString &name : importsIn(all[at].text)) {
            const bool isNew = name + ".py" != program.name && all.size() < MostFiles
                               && std::ranges::count(all, name, &Source::module) == 0;
            const auto text =
                isNew ? readTextFile(QDir(program.folder).filePath(name + ".py")) : Error{};
            if (text && text->size() <= limits::ProgramCharacters) {
                all.push_back(
                    {name, *text, all.back().firstLine + int(linesIn(all.back().text).size()) + 1});
            }
        }
    }
    return all;
}

QStringList linesOf(const std::vector<Source> &sources)
{
    QStringList lines;
    for (const Source &source : sources) {
        lines.insert(lines.size(), lines.isEmpty() ? 0 : 1, "# " + source.module + ".py");
        lines << linesIn(source.text);
    }
    return lines;
}

QStringList callsIn(const QString &program)
{
    static const QRegularExpression definition(
        R"(^(?:def ([^\W_]\w*)\(|[ \t]+def ([^\W_]\w*)\(\s*self\b,?)([^)]*)\))",
        QRegularExpression::MultilineOption);
    static const QRegularExpression brackets(R"(\[(?:[^\[\]]++|(?R))*\])");
    static const QRegularExpression typeOrDefault("[:=][^,]*");
    QStringList calls;
    for (const QRegularExpressionMatch &match : definition.globalMatch(program)) {
        calls << match.captured(1) + match.captured(2) + u'('
                     + match.captured(3).remove(brackets).remove(typeOrDefault).simplified() + u')';
    }
    return calls;
}

bool isCallOf(const QString &program, const QString &text)
{
    static const QRegularExpression start(R"(^\s*(?:\w+\(\)\.)?(\w+\())");
    const QString name = start.match(text.left(200)).captured(1);
    return !name.isEmpty() && std::ranges::any_of(callsIn(program), [&name](const QString &call) {
        return call.startsWith(name);
    });
}

bool isProgram(const Input &input)
{
    static const QRegularExpression definition(
        R"(^(?:def \w+\(.*:|class \w+.*:\s*$|import \w+\s*$|from [\w.]+ import |\w[^\n"]*\binput\(\)))",
        QRegularExpression::MultilineOption);
    // A file may have that ending and hold only a grid, as a list.
    static const QRegularExpression statement(
        R"(^\s*(?:def|class|for|while|import|from|if)\b|\b(?:print|input)\()",
        QRegularExpression::MultilineOption);
    const QString start = input.text.left(limits::ProgramCharacters);
    if (!input.name.endsWith(".py", Qt::CaseInsensitive)) {
        return start.contains(definition);
    }
    // One that has only comments so far is a program too.
    static const QRegularExpression code(R"(^\s*[^#\s])", QRegularExpression::MultilineOption);
    static const QRegularExpression word(R"(\w\w)");
    return start.contains(statement) || (!start.contains(code) && start.contains(word));
}

} // namespace gridstep::own
