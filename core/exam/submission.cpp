#include "core/exam/submission.h"

#include "core/input/files.h"
#include "core/own/language.h"
#include "core/own/sources.h"

#include <QDir>
#include <QRegularExpression>

namespace gridstep::exam {
namespace {

using SharedFiles = std::shared_ptr<const own::Files>;

Result<Program> sourceAt(const QString &path, const SharedFiles &files)
{
    const auto text = decodeText(files->value(path));
    auto program = text ? own::programIn({path, *text}) : text.error();
    if (!program) {
        return Error{phrase("%1: %2", path, program.error().cause)};
    }
    if (program->text.trimmed().isEmpty()) {
        return Error{phrase("%1 is empty", path)};
    }
    if (program->text.size() > limits::ProgramCharacters) {
        return Error{phrase("%1 is longer than %2 characters", path, limits::ProgramCharacters)};
    }
    program->handedIn = files;
    return program;
}

bool canStart(const Result<Program> &program)
{
    return program && own::dialectOf(*program).canStart(program->text);
}

/// An archive may have lost the mark of an executable, or have given it to every file.
bool isExecutable(const QString &path, const own::Files &files)
{
    const QByteArray start = files.value(path).left(4);
    const QByteArrayList marks{"#!", "\177ELF", "\xCF\xFA\xED\xFE", "\xCA\xFE\xBA\xBE"};
#ifdef Q_OS_WIN
    return path.endsWith(".exe", Qt::CaseInsensitive);
#endif
    return !path.contains(QRegularExpression(R"(\.(o|so|class)$)"))
           && std::ranges::any_of(marks,
                                  [&](const QByteArray &mark) { return start.startsWith(mark); });
}

/// A lesson's program, and no test of it or helper of another.
Result<QString> programAmong(const SharedFiles &files, const Settings &settings)
{
    static const QRegularExpression isTest(R"((^|/)tests?[_/]|(_test|Tests?)\.\w+$)");
    static const QRegularExpression isData(R"(\.(txt|in|out|csv|json|log|h|hpp|class|o)$)");
    const bool hasCommand = !settings.command.isEmpty();
    QStringList paths = files->keys();
    paths.removeIf([&](const QString &path) {
        return hasCommand ? isDocument(path) || (path.contains(isData) && files->size() > 1)
                          : !own::isProgramName(path) && !isExecutable(path, *files);
    });
    QStringList starters;
    QStringList helpers;
    for (const QString &path : paths) {
        const auto source = own::isProgramName(path) ? sourceAt(path, files) : Error{};
        if (canStart(source) && !path.contains(isTest)) {
            starters << path;
            for (const own::Source &imported : own::sourcesOf(*source)) {
                helpers << (imported.firstLine > 1 ? imported.path : QString());
            }
        }
    }
    const auto isNamed = [](const QStringList &names) {
        return [names](const QString &path) {
            return names.contains(QFileInfo(path).baseName(), Qt::CaseInsensitive);
        };
    };
    // A notebook or an executable may be a copy of a source, and gives way to it.
    const auto isNoCopy = [&paths](const QString &path) {
        return own::dialectOfName(path) != nullptr
               || std::ranges::none_of(paths, [&path](const QString &other) {
                      return own::dialectOfName(other) != nullptr
                             && QFileInfo(other).baseName() == QFileInfo(path).baseName();
                  });
    };
    const auto isStarter = [&](const QString &path) {
        return starters.contains(path) || (hasCommand && !own::isProgramName(path));
    };
    const auto isHelper = [&helpers](const QString &path) { return helpers.contains(path); };
    const auto isSource = [](const QString &path) { return own::isProgramName(path); };
    return onlyOneOf(paths, *files, phrase("program"),
                     {isStarter, std::not_fn(isHelper), isNamed({settings.lesson->name()}),
                      isNamed({"main", "solution"}), isNoCopy,
                      [&](const QString &path) { return !hasCommand && isSource(path); }});
}

/// A loose file has the files beside it that it names, unless they are under test themselves.
own::Files withThoseBeside(const own::Files &itself, const Student &student,
                           const std::vector<Student> &classmates)
{
    const auto text = decodeText(itself.first());
    const auto read = text ? own::programIn({itself.firstKey(), *text}) : text.error();
    if (!read || read->text.size() > limits::ProgramCharacters) {
        return itself;
    }
    Program program = *read;
    program.folder = QFileInfo(student.path).absolutePath();
    auto files = std::make_shared<own::Files>(own::filesOf(program, own::sourcesOf(program)));
    for (const Student &other : classmates) {
        const QString name =
            QDir(program.folder).relativeFilePath(QFileInfo(other.path).absoluteFilePath());
        const bool isHelper =
            !other.isFolder && own::isProgramName(name) && !canStart(sourceAt(name, files));
        files->removeIf([&](own::Files::iterator file) {
            return !isHelper && (file.key() + u'/').startsWith(name + u'/');
        });
    }
    files->insert(itself);
    return *files;
}

/// Whether a classmate's loose file imports this one.
std::optional<Student> importerOf(const Student &student, const std::vector<Student> &classmates)
{
    const QFileInfo file(student.path);
    for (const Student &other : classmates) {
        const auto files = other.isFolder || other.path == student.path ? Error{} : filesOf(other);
        const auto source = files
                                ? sourceAt(files->firstKey(), std::make_shared<own::Files>(*files))
                                : files.error();
        if (source && QFileInfo(other.path).path() == file.path()
            && own::dialectOf(*source).filesNamedIn(source->text).contains(file.fileName())) {
            return other;
        }
    }
    return std::nullopt;
}

} // namespace

Result<Submission> submissionOf(const Student &student, const std::vector<Student> &classmates,
                                const Settings &settings)
{
    const auto handedIn = filesOf(student);
    if (!handedIn) {
        return handedIn.error();
    }
    SharedFiles files = std::make_shared<own::Files>(*handedIn);
    const bool isMeant = student.isNamed && !student.isFolder && !settings.command.isEmpty();
    const auto path = isMeant ? files->firstKey() : programAmong(files, settings);
    if (!path) {
        return path.error();
    }
    if (!student.isFolder) {
        files = std::make_shared<own::Files>(withThoseBeside(*files, student, classmates));
    }
    const bool isCommand = !settings.command.isEmpty() || !own::isProgramName(*path);
    auto program = isCommand ? Program{.name = *path, .handedIn = files} : sourceAt(*path, files);
    if (!program) {
        return program.error();
    }
    if (!isCommand && !canStart(program)) {
        if (const auto importer =
                student.isFolder ? std::nullopt : importerOf(student, classmates)) {
            return Error{phrase("%1 is only a helper, which %2 imports", *path, importer->name)};
        }
        if (!own::dialectOf(*program).callsSolve) {
            return Error{phrase("%1 has no main", *path)};
        }
    }
    const QString file = student.isFolder ? student.path + u'/' + *path : student.path;
    program->folder = QFileInfo::exists(file) ? QFileInfo(file).absolutePath() : QString();
    program->cells = settings.cells;
    program->isUnconfined = settings.isUnconfined;
    return Submission{*program, file, isCommand};
}

} // namespace gridstep::exam
