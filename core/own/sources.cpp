#include "core/own/sources.h"

#include "core/input/files.h"
#include "core/own/language.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QRegularExpression>

#include <cstring>

namespace gridstep::own {
namespace {

QStringList linesIn(QString text)
{
    text.replace("\r\n", "\n").replace(u'\r', u'\n');
    text.chop(text.endsWith(u'\n') ? 1 : 0);
    return text.replace(u'\t', "    ").split(u'\n');
}

/// A scene may give a program any name, so only a hand-in's is trusted with a folder.
QString pathOf(const Program &program)
{
    const QString name = fileNameOf(program);
    return program.handedIn ? QDir::cleanPath(QFileInfo(program.name).path() + u'/' + name) : name;
}

/// The file that another one names: beside that, or else anywhere in what was handed in.
std::optional<Source> sourceNamed(const QString &name, const Source &by, const Program &program)
{
    QString path = QDir::cleanPath(QFileInfo(by.path).path() + u'/' + name);
    Result<QString> text = Error{};
    if (program.handedIn) {
        const QStringList paths = program.handedIn->keys();
        const auto elsewhere = std::ranges::find_if(
            paths, [&name](const QString &each) { return (u'/' + each).endsWith(u'/' + name); });
        path = paths.contains(path) || elsewhere == paths.end() ? path : *elsewhere;
        text = paths.contains(path) ? decodeText(program.handedIn->value(path)) : text;
    } else if (!program.folder.isEmpty() && !path.startsWith("..")) {
        text = readTextFile(program.folder + u'/' + path);
    }
    return text && text->size() <= limits::ProgramCharacters ? std::optional(Source{path, *text})
                                                             : std::nullopt;
}

/// The strings that could be a path downwards. What is filled in at run time is a *.
QStringList pathsQuotedIn(const QString &text)
{
    static const QRegularExpression quoted(R"(["'](?:\./)?(\w[\w .,/{}:%-]{0,120})(?=["']))",
                                           QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression blank(R"(\{[^}]*\}|%\d*[ds])");
    QStringList paths;
    for (const QRegularExpressionMatch &match : quoted.globalMatch(text)) {
        if (const QString path = match.captured(1).replace(blank, "*");
            !path.contains("/.") && !path.contains("/*")) {
            paths << path;
        }
    }
    paths.removeDuplicates();
    return paths;
}

/// Its data, and the packages that it imports.
QStringList pathsNamedIn(const Source &source, const Dialect &dialect, const QDir &folder)
{
    QStringList paths;
    const QStringList quoted = pathsQuotedIn(source.text);
    QStringList folders = quoted;
    folders.removeIf([&folder](const QString &name) { return !QFileInfo(folder, name).isDir(); });
    for (const QString &inner : folders << ".") {
        for (const QString &name : quoted.filter(".")) {
            const QFileInfo named(folder.filePath(inner), name);
            for (const QFileInfo &file :
                 named.dir().entryInfoList({named.fileName()}, QDir::Files)) {
                paths << file.filePath();
            }
        }
    }
    for (const QString &name : dialect.filesNamedIn(source.text)) {
        for (QDirIterator files(folder.filePath(name), {u'*' + dialect.suffixes.front()},
                                QDir::Files, QDirIterator::Subdirectories);
             !name.contains(u'.') && files.hasNext();) {
            paths << files.next();
        }
    }
    return paths;
}

/// A line that only a notebook understands becomes a comment.
QString codeOfCell(const QJsonValue &source)
{
    static const QRegularExpression foreign(R"(\A%%(?!time|capture|writefile))");
    static const QRegularExpression magic(R"(^([ \t]*)(?=(?:%%?|!)[a-z]))",
                                          QRegularExpression::MultilineOption);
    const QString code = source.toVariant().toStringList().join(QString());
    return code.contains(foreign) ? QString()
                                  : QString(code).replace(magic, R"(\1pass  # )") + u'\n';
}

} // namespace

QString fileNameOf(const Program &program)
{
    const Dialect &dialect = dialectOf(program);
    const QFileInfo file(program.name);
    const QString stem = file.completeBaseName().left(60);
    return (stem.isEmpty() ? "program" : stem)
           + (dialectOfName(program.name) == &dialect ? u'.' + file.suffix()
                                                      : dialect.suffixes.front());
}

std::vector<Source> sourcesOf(const Program &program)
{
    constexpr std::size_t MostFiles = 40;
    const Dialect &dialect = dialectOf(program);
    std::vector<Source> all{{pathOf(program), program.text}};
    for (std::size_t at = 0; at < all.size(); ++at) {
        for (const QString &name : dialect.filesNamedIn(all[at].text)) {
            auto source = name.contains(u'.') ? sourceNamed(name, all[at], program) : std::nullopt;
            if (source && all.size() < MostFiles
                && std::ranges::count(all, source->path, &Source::path) == 0) {
                source->firstLine = all.back().firstLine + int(linesIn(all.back().text).size()) + 1;
                all.push_back(*source);
            }
        }
    }
    return all;
}

QStringList linesOf(const Program &program)
{
    const QString comment = dialectOf(program).wording.comment;
    QStringList lines;
    for (const Source &source : sourcesOf(program)) {
        lines.insert(lines.size(), lines.isEmpty() ? 0 : 1, comment + u' ' + source.name());
        lines << linesIn(source.text);
    }
    return lines;
}

int lineOf(const QString &file, int line, const std::vector<Source> &sources)
{
    const auto source = std::ranges::find(sources, QFileInfo(file).fileName(), &Source::name);
    return source != sources.end() && line > 0 ? source->firstLine + line - 1 : 0;
}

QString placeOf(int line, const std::vector<Source> &sources)
{
    const auto file = std::ranges::upper_bound(sources, line, {}, &Source::firstLine);
    return file - sources.begin() < 2
               ? QString::number(line)
               : phrase("%1 of %2", line - file[-1].firstLine + 1, file[-1].name());
}

QMap<QString, QByteArray> filesOf(const Program &program, const std::vector<Source> &sources)
{
    QMap<QString, QByteArray> files;
    if (program.handedIn) {
        files = *program.handedIn;
    } else if (const QDir folder(program.folder); !program.folder.isEmpty()) {
        Count room = limits::InputBytes;
        for (const Source &source : sources) {
            for (const QString &path : pathsNamedIn(source, dialectOf(program), folder)) {
                room -= QFileInfo(path).size();
                if (const auto bytes = room >= 0 ? readFile(path) : Error{}) {
                    files[QDir::cleanPath(folder.relativeFilePath(path))] = *bytes;
                }
            }
        }
    }
    for (const Source &source : sources) {
        files[source.path] = encodeText(source.text);
    }
    return files;
}

QStringList inputNamesIn(const std::vector<Source> &sources)
{
    static const QRegularExpression writing(
        R"re("[wa]\+?b?"|ofstream|ios::(?:out|app)|Writer|OutputStream|PrintStream|\.write|#\s*include)re");
    static const QRegularExpression data(R"(^(?!.*\bout(?:put)?\b)[^ *]+\.[a-z]{2,4}$)");
    // A name with no suffix, such as "input", is only taken for a file's where it is opened.
    static const QRegularExpression opened(
        R"re((?:fstream \w+|open|[fF]ile(?:Reader)?|Path\.of)\s*[({]\s*"(?:\./)?(\w[\w/-]*)")re");
    QStringList names;
    for (const Source &source : sources) {
        for (const QString &statement : source.text.split(QRegularExpression("[;\n]"))) {
            if (!statement.contains(writing)) {
                names << pathsQuotedIn(statement).filter(data)
                      << opened.match(statement).capturedTexts().mid(1);
            }
        }
    }
    names.removeDuplicates();
    return names;
}

QStringList callsIn(const Program &program)
{
    return dialectOf(program).callsIn(program.text);
}

QString calleeIn(const QString &text)
{
    static const QRegularExpression start(R"(^\s*(?:(?:new )?\w+\(\)\.)?(\w+)\s*\()");
    return start.match(text.left(200)).captured(1);
}

bool isCallOf(const Program &program, const QString &text)
{
    const QString name = calleeIn(text);
    return !name.isEmpty() && std::ranges::any_of(callsIn(program), [&name](const QString &call) {
        return call.startsWith(name + u'(');
    });
}

bool isProgram(const Input &input)
{
    const QString start = input.text.left(limits::ProgramCharacters);
    if (!isProgramName(input.name)) {
        return std::ranges::any_of(
            dialects(), [&start](const Dialect *dialect) { return dialect->recognises(start); });
    }
    // A file may have such a name and hold only a grid, as a list.
    static const QRegularExpression statement(
        R"(^\s*(?:def|class|for|while|import|from|if|public|struct|#include)\b|\w\(.*\)\s*\{|\b(?:print|input)\(|"cell_type")",
        QRegularExpression::MultilineOption);
    // One that has only comments so far is a program too.
    static const QRegularExpression code(R"(^\s*(?!//)[^#\s])",
                                         QRegularExpression::MultilineOption);
    static const QRegularExpression word(R"(\w\w)");
    return start.contains(statement) || (!start.contains(code) && start.contains(word));
}

bool isProgramName(const QString &name)
{
    return dialectOfName(name) != nullptr || name.endsWith(".ipynb", Qt::CaseInsensitive);
}

Result<Program> programIn(const Input &file)
{
    if (!file.name.endsWith(".ipynb", Qt::CaseInsensitive)) {
        return Program{file.name, file.text};
    }
    const QJsonValue cells = QJsonDocument::fromJson(file.text.toUtf8()).object().value("cells");
    if (!cells.isArray()) {
        return Error{phrase("this is no whole notebook; save it again")}.in(file.name);
    }
    Program program{file.name.chopped(qsizetype(std::strlen("ipynb"))) + "py"};
    for (const QJsonValue cell : cells.toArray()) {
        program.text += cell["cell_type"] == "code" ? codeOfCell(cell["source"]) : QString();
    }
    return program;
}

} // namespace gridstep::own
