#include "core/own/any_program.h"
#include "core/own/build.h"
#include "core/own/process/confinement.h"
#include "core/own/run.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStandardPaths>

#include <mutex>

namespace gridstep::own {
namespace python {
namespace {

constexpr auto EachLine = QRegularExpression::MultilineOption;

/// What is on the path may be a version manager's wrapper, so Python itself is asked where it is.
/// Any Python can read this, however old.
constexpr const char *Probe = "import site, sys\n"
                              "if sys.version_info < (3, 9):\n"
                              "    sys.exit('this is %d.%d' % sys.version_info[:2])\n"
                              "print('\\n'.join([sys.executable, sys.prefix, sys.base_prefix,\n"
                              "    site.getuserbase(), site.getusersitepackages()]))\n";

/// The collector is kept from the watcher's own objects, which saves a tenth of a short run.
constexpr const char *Launcher =
    "import gc, os, sys\n"
    "gc.disable()\n"
    "sys.path.insert(0, os.path.dirname(__file__))\n"
    "from gridstep_watcher.run import main\n"
    "sys.path[:] = [each for each in sys.path if each != os.path.dirname(__file__)]\n"
    "gc.freeze()\n"
    "gc.enable()\n"
    "main()\n";

QString findOnPath()
{
#ifdef Q_OS_WIN
    const QStringList usual{"py", "python"}; // There "python3" may only open the app store.
#else
    const QStringList usual{"python3", "python"};
#endif
    const QString named = qEnvironmentVariable("GRIDSTEP_PYTHON");
    for (const QString &name : named.isEmpty() ? usual : QStringList{named}) {
        const QString path = name.contains(u'/') ? name : QStandardPaths::findExecutable(name);
        if (QFileInfo(path).isFile()) {
            return QFileInfo(path).absoluteFilePath();
        }
    }
    return {};
}

Result<Tool> ask(const QString &python)
{
    const Exit asked = execute({.words = {python, "-I", "-X", "utf8", "-c", Probe},
                                .writes = QDir::currentPath(),
                                .isConfined = false});
    const QStringList said = QString::fromUtf8(asked.output).remove(u'\r').split(u'\n');
    if (asked.status != 0 || said.size() < 5) {
        return Error{phrase("Python 3.9 or later is needed, and %1 says “%2”", python,
                            QString::fromUtf8(asked.errors).simplified().right(200))};
    }
    QStringList sees = installationAt(said[1]) + installationAt(said[2]) + installationOf(said[0]);
    sees.insert(0, QFileInfo::exists(said[4]) ? 1 : 0, said[4]);
    // With these it gives the same run each time, and NumPy does not spin on every core.
    return Tool{said[0],
                QStandardPaths::findExecutable("python3"),
                sees,
                {{"PYTHONUSERBASE", said[3]},
                 {"PYTHONHASHSEED", "0"},
                 {"PYTHONUTF8", "1"},
                 {"OPENBLAS_NUM_THREADS", "1"}}};
}

Result<Tool> findTool()
{
    static std::mutex mutex;
    static QHash<QString, Tool> known;
    const QString python = findOnPath();
    if (python.isEmpty()) {
        return Error{phrase("your own code needs Python 3.9 or later, and none was found; install "
                            "the package python3, or Python from python.org")};
    }
    const std::scoped_lock lock(mutex);
    auto tool = known.contains(python) ? known[python] : ask(python);
    if (tool) {
        known[python] = *tool;
    }
    return tool;
}

bool recognises(const QString &text)
{
    static const QRegularExpression definition(
        R"(^(?:def \w+\(.*:|class \w+.*:\s*$|import \w+\s*$|from [\w.]+ import |\w[^\n"]*\binput\(\)(?!\s*[;{])))",
        EachLine);
    return text.contains(definition);
}

bool canStart(const QString &text)
{
    static const QRegularExpression sign(
        R"(^def solve\b|^[^#\n]*(?:\binput\b|\bstdin\b|\bargv\b|\bopen\(|\bread_text\())",
        EachLine);
    return text.contains(sign);
}

QStringList filesNamedIn(const QString &text)
{
    static const QRegularExpression statement(
        R"(^\s*(?:from +(\w+)[\w.]* +import|import +([\w., ]+)))", EachLine);
    static const QRegularExpression first(R"(\w+)");
    QStringList names;
    for (const QRegularExpressionMatch &match : statement.globalMatch(text)) {
        for (const QString &imported : (match.captured(1) + match.captured(2)).split(u',')) {
            const QString name = first.match(imported).captured();
            names << (name.isEmpty() ? QStringList() : QStringList{name + ".py", name});
        }
    }
    return names;
}

QStringList callsIn(const QString &text)
{
    static const QRegularExpression definition(
        R"(^(?:def ([^\W_]\w*)\(|[ \t]+def ([^\W_]\w*)\(\s*self\b,?)([^)]*)\))", EachLine);
    static const QRegularExpression brackets(R"(\[(?:[^\[\]]++|(?R))*\])");
    static const QRegularExpression typeOrDefault("[:=][^,]*");
    QStringList calls;
    for (const QRegularExpressionMatch &match : definition.globalMatch(text)) {
        calls << match.captured(1) + match.captured(2) + u'('
                     + match.captured(3).remove(brackets).remove(typeOrDefault).simplified() + u')';
    }
    return calls;
}

/// Even a plain run goes through the watcher, which knows how to call `solve`.
Built build(const Workshop &workshop, const Order &order)
{
    Files watcher = resourcesIn(":/watcher", "gridstep_watcher/");
    watcher["launch.py"] = Launcher;
    const auto kit = workshop.kit("python", watcher, [&order](const Workshop &draft) {
        draft.runTool({order.tool.path, "-m", "compileall", "-q", "gridstep_watcher"});
        return Failure();
    });
    QJsonArray files;
    for (const Source &source : order.sources) {
        files << QJsonObject{
            {"module", files.isEmpty() ? "program" : QFileInfo(source.path).completeBaseName()},
            {"path", workshop.pathFor(Workshop::ProgramFolder + source.path)},
            {"text", source.text},
            {"firstLine", source.firstLine}};
    }
    const QString copies = QFileInfo(files.first()[u"path"].toString()).path();
    const QJsonObject job{{"files", files},
                          {"folder", order.ownFolder.isEmpty() ? copies : order.ownFolder},
                          {"watched", order.isWatched},
                          {"mostBytes", qint64(limits::ProgramBytes)}};
    if (const Failure failure =
            kit ? workshop.write({{"job.json", QJsonDocument(job).toJson()}}) : kit.error()) {
        return Built::failed(failure->cause);
    }
    return {.launch = {.words = {order.tool.path, "-B", *kit + "/launch.py",
                                 workshop.pathFor("job.json")},
                       .sees = {*kit}},
            .sendsRecords = true};
}

Result<QByteArray> requestFor(const Job &job)
{
    const Problem &problem = *job.problem;
    const QJsonObject request{
        {"call", problem.options().text(Call.id)},
        {"isText", !hasLesson(problem) || problem.takesAnyAnswer()},
        {"lesson", job.lesson},
        {"arguments", hasLesson(problem) ? problem.arguments(job.isRowFirst) : QJsonValue()}};
    return QJsonDocument(request).toJson(QJsonDocument::Compact);
}

std::optional<Complaint> crashIn(const QString &errors, int status)
{
    static const QRegularExpression frame(R"re(^  File "(.*)", line (\d+))re", EachLine);
    static const QRegularExpression exception(R"(^[\w.]+(?::.*)?$)", EachLine);
    const qsizetype inThread = errors.indexOf(QRegularExpression("Exception in thread .*:\n"));
    Complaint complaint;
    qsizetype end = -1;
    for (const auto &match : frame.globalMatch(status == 1 || inThread >= 0 ? errors : QString())) {
        end = match.capturedEnd();
        if (!match.captured(1).contains("/lib/python")) {
            complaint = {{}, match.captured(1), match.captured(2).toInt()};
        }
    }
    complaint.why = end < 0 ? QString() : exception.match(errors, end).captured();
    return complaint.why.isEmpty() ? std::nullopt : std::optional(complaint);
}

} // namespace
} // namespace python

const Dialect &pythonDialect()
{
    static const Dialect dialect{
        .language = Language::Python,
        .suffixes = {".py"},
        .wording = {.comment = "#",
                    .opensBlock = ':',
                    .keywords = "and as assert async await break class continue def del elif else "
                                "except finally for from global if import in is lambda nonlocal "
                                "not or pass raise return try while with yield",
                    .none = "None",
                    .yes = "True",
                    .no = "False",
                    .quote = '\'',
                    .namesContainers = true,
                    .forgets = true,
                    .starts = "Starting…",
                    .tries = "Line %1 begins a block that may raise an exception.",
                    .fails = "Line %1 raises %2.",
                    .failsBelowZero =
                        "Line %1 raises %2. Python lets -1 pass, as it counts from the end.",
                    .refuses = "Python cannot read line %1. %2.",
                    .refusesAt = "Python cannot read line %1, at column %2. %3."},
        .callsSolve = true,
        .findsItsFiles = true,
        .findTool = python::findTool,
        .recognises = python::recognises,
        .canStart = python::canStart,
        .filesNamedIn = python::filesNamedIn,
        .callsIn = python::callsIn,
        .build = python::build,
        .requestFor = python::requestFor,
        .crashIn = python::crashIn};
    return dialect;
}

} // namespace gridstep::own
