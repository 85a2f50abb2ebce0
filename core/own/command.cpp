#include "core/own/command.h"

#include "core/own/process/confinement.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace gridstep::own {
namespace {

Result<QStringList> splitAsAShellWould(const QString &command)
{
    static const QRegularExpression word(R"((?:'[^']*'|"[^"]*"|[^\s'"])+|(['"]))");
    static const QRegularExpression quoted(R"re('([^']*)'|"([^"]*)")re");
    QStringList words;
    for (const QRegularExpressionMatch &match : word.globalMatch(command)) {
        if (match.capturedLength(1) > 0) {
            return Error{phrase("the %1 at character %2 of the command is never closed",
                                match.captured(), Count{match.capturedStart() + 1})};
        }
        words << match.captured().replace(quoted, R"(\1\2)");
    }
    return words;
}

/// A word such as `run` is not taken for a folder that happens to have that name.
bool namesFile(const QString &word)
{
    const QFileInfo file(word);
    return file.isFile() || (file.isDir() && (word.contains(u'/') || word.contains(u'.')));
}

/// The command may hand a path to a shell, where a student's own words must not be code.
QString harmless(QString path)
{
    static const QRegularExpression special(R"([^\w./+-])",
                                            QRegularExpression::UseUnicodePropertiesOption);
    return path.replace(special, "_");
}

/// A command may call on any of the three languages, wherever those are installed.
void addTools(Launch &launch)
{
    QStringList folders;
    for (const Dialect *dialect : dialects()) {
        if (const auto tool = dialect->findTool()) {
            launch.sees << tool->sees;
            launch.environment.insert(tool->environment);
            launch.words.replace(0, launch.words[0] == tool->named ? tool->path : launch.words[0]);
            folders << QFileInfo(tool->path).path();
        }
    }
    if (launch.isConfined && !whyUnconfinable()) {
        launch.environment["PATH"] = (folders << "/usr/local/bin:/usr/bin:/bin").join(u':');
    }
}

} // namespace

Result<QStringList> wordsOfCommand(const QString &command)
{
    auto words = splitAsAShellWould(command.contains("{}") ? command : command + " {}");
    if (!words) {
        return words;
    }
    if (QString &first = words->front(); !first.contains("{}")) {
        const QString found =
            first.contains(u'/') ? QString() : QStandardPaths::findExecutable(first);
        if (found.isEmpty() && !QFileInfo(first).isFile()) {
            return Error{phrase("there is no command '%1'", first)};
        }
        if (found.isEmpty() && !QFileInfo(first).isExecutable()) {
            return Error{
                phrase("'%1' is not executable; use chmod +x, or name what runs it", first)};
        }
        first = found.isEmpty() ? first : found;
    }
    for (QString &word : *words) {
        word = namesFile(word) ? QDir::cleanPath(QFileInfo(word).absoluteFilePath()) : word;
    }
    return words;
}

Built buildCommand(const QStringList &words, const Program &program)
{
    const QString relative = harmless(program.name);
    Files files;
    for (auto file = program.handedIn->begin(); file != program.handedIn->end(); ++file) {
        files[QDir::cleanPath(harmless(QFileInfo(file.key()).path()) + u'/'
                              + QFileInfo(file.key()).fileName())] = file.value();
    }
    files[relative] = program.handedIn->value(program.name);
    const auto folder = std::make_shared<const Folder>();
    if (const Failure failure = writeInto(folder->pathFor(Workshop::ProgramFolder), files)) {
        return Built::failed(failure->cause);
    }
    const QString copy = folder->pathFor(Workshop::ProgramFolder + relative);
    QFile::setPermissions(copy, QFile::permissions(copy) | QFile::ExeOwner);
    // With all the user's rights, it may use whatever lies round the file itself.
    const QString itself = program.folder + u'/' + QFileInfo(program.name).fileName();
    const bool runsInPlace = program.isUnconfined && !program.folder.isEmpty()
                             && words.filter("{}") == QStringList{"{}"}
                             && QFileInfo::exists(itself);

    Built built{.sources = {{relative}}, .folder = folder};
    Launch &launch = built.launch;
    launch = {.words = words, .isConfined = !program.isUnconfined};
    addTools(launch);
    if (!words.front().contains("{}")) {
        launch.sees << installationOf(launch.words.front());
    }
    for (const QString &word : words.mid(1)) {
        if (QFileInfo(word).isAbsolute() && namesFile(word)) {
            launch.sees << word;
        }
    }
    launch.sees << folder->path();
    launch.words.replaceInStrings("{}", runsInPlace ? itself : copy);
    return built;
}

} // namespace gridstep::own
