#include "core/own/build.h"
#include "core/own/languages/braces.h"
#include "core/own/process/confinement.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

namespace gridstep::own {
namespace java {
namespace {

constexpr auto EachLine = QRegularExpression::MultilineOption;

/// The tool is the JDK's `java`, which stands beside its `javac`.
Result<Tool> findTool()
{
    const QString home = qEnvironmentVariable("JAVA_HOME");
    QString javac = QStandardPaths::findExecutable("javac", {home + "/bin"});
    javac = home.isEmpty() || javac.isEmpty() ? QStandardPaths::findExecutable("javac") : javac;
    if (javac.isEmpty()) {
        return Error{phrase("a Java program needs a JDK, 17 or later, and none was found; install "
                            "the package default-jdk, or name one in JAVA_HOME")};
    }
    const QString folder = QFileInfo(QFileInfo(javac).canonicalFilePath()).path();
    const QString java = QStandardPaths::findExecutable("java", {folder});
    return Tool{java, QStandardPaths::findExecutable("java"), installationOf(java)};
}

bool recognises(const QString &text)
{
    static const QRegularExpression sign(
        R"(^\s*(?:import (?:static )?java\.|package [\w.]+;|public [\w<>\[\], ]+(?:\(.*)?\s*\{))",
        EachLine);
    return text.contains(sign);
}

bool canStart(const QString &text)
{
    return bareCode(text).contains(QRegularExpression(R"(\bvoid\s+main\s*\()"));
}

QStringList capturesOf(const QRegularExpression &pattern, const QString &code)
{
    QStringList captures;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(code)) {
        captures << match.captured(1);
    }
    return captures;
}

/// Those that it neither declares nor imports by name. In a contest's folder, `int[][] A` must not
/// bring in the program A.java.
QStringList classesUsedIn(const QString &code)
{
    static const QRegularExpression name(R"((?<![\w.])([A-Z]\w*))");
    static const QRegularExpression declared(
        R"((?|\b(?:class|record|enum|interface)\s+(\w+)|\bimport\s+[\w.]+\.(\w+)\s*;|\b(\w+)\s*=)"
        R"(|(?:\b(?:int|long|char|String)\s|\])\s*(\w+)\s*[,;)]))");
    const QStringList known = capturesOf(declared, code);
    QStringList used = capturesOf(name, code);
    used.removeDuplicates();
    used.removeIf([&known](const QString &each) { return known.contains(each); });
    return used;
}

/// A package's folder is looked for from this file's own package, and from the top.
QStringList filesNamedIn(const QString &text)
{
    static const QRegularExpression heading(R"(\bpackage\s+([\w.]+))");
    static const QRegularExpression imported(
        R"(\bimport\s+(?:static\s+)?(?!javax?\.)((?:[a-z]\w*\.)+(?:[A-Z]\w*|\*)))");
    const QString code = bareCode(text);
    const QDir home(u'/' + heading.match(code).captured(1).replace(u'.', u'/'));
    const QStringList used = classesUsedIn(code);
    QStringList paths = used;
    for (QString name : capturesOf(imported, code)) {
        const QFileInfo file(u'/' + name.replace(u'.', u'/'));
        for (const QString &each : name.endsWith(u'*') ? used : QStringList{file.fileName()}) {
            const QString path = file.dir().filePath(each);
            paths << home.relativeFilePath(path) << path.mid(1);
        }
    }
    paths.removeDuplicates();
    for (QString &path : paths) {
        path += ".java";
    }
    return paths;
}

/// These make a JVM start sooner, and do the same on any number of cores.
QStringList virtualMachine(const Tool &tool)
{
    return {tool.path,  "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC",        "-XX:-UsePerfData",
            "-Xmx768m", "-Dfile.encoding=UTF-8",   "-Dstdout.encoding=UTF-8", "-Duser.language=en"};
}

/// The folder of the watcher's classes. The student's own JDK compiles them, the first time.
Result<QString> compiledWatcher(const Workshop &workshop, const Tool &tool)
{
    Files sources;
    for (const QString package : {"judge", "rewriting", "running"}) {
        sources.insert(resourcesIn(":/watcher/java/" + package, package + u'/'));
    }
    return workshop.kit("java", sources, [&](const Workshop &draft) -> Failure {
        const Exit compiled =
            draft.runTool(virtualMachine(tool)
                          + QStringList{"-m", "jdk.compiler/com.sun.tools.javac.Main", "-encoding",
                                        "UTF-8", "-proc:none", "-XDstringConcat=inline", "-d", "."}
                          + sources.keys());
        if (compiled.status == 0) {
            return std::nullopt;
        }
        return Error{phrase("a Java program needs a JDK, 17 or later, and %1 says “%2”", tool.path,
                            QString::fromUtf8(compiled.errors).trimmed().section(u'\n', 0, 0))};
    });
}

/// As resources/watcher/java/rewriting/Compile.java writes it.
std::optional<Complaint> firstErrorIn(const QString &said)
{
    static const QRegularExpression error(R"(^(.*):(\d+):(\d+): error: (.*))", EachLine);
    const QRegularExpressionMatch match = error.match(said);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return Complaint{match.captured(4), match.captured(1), match.captured(2).toInt(),
                     match.captured(3).toInt()};
}

/// The tests set GRIDSTEP_COMPARE_ALL, to have a run that relies on none of the watcher's marks.
QString modeFor(const Order &order)
{
    if (!order.isWatched) {
        return "plain";
    }
    return qEnvironmentVariableIsSet("GRIDSTEP_COMPARE_ALL") ? "slow" : "watched";
}

/// Even a plain run goes through the watcher, which knows how to make a call.
Built build(const Workshop &workshop, const Order &order)
{
    const auto watcher = compiledWatcher(workshop, order.tool);
    if (!watcher) {
        return Built::failed(watcher.error().cause);
    }
    const QStringList java = virtualMachine(order.tool) + QStringList{"-cp", *watcher};
    QStringList compile{"-Xss64m", "gridstep.rewriting.Compile", modeFor(order), "classes"};
    for (const Source &source : order.sources) {
        compile << Workshop::ProgramFolder + source.path << QString::number(source.firstLine);
    }
    if (const Exit compiled = workshop.runTool(java + compile, {*watcher}); compiled.status != 0) {
        return Built::uncompiled(compiled, firstErrorIn(QString::fromUtf8(compiled.errors)),
                                 order.sources);
    }
    // The watcher opens java.lang to take its own name out of a null pointer's message. With no
    // pool, a parallel stream stays on the thread that is stepped.
    const QStringList watching{"-Xss256m", "--add-opens=java.base/java.lang=ALL-UNNAMED",
                               "-Djava.util.concurrent.ForkJoinPool.common.parallelism=0"};
    const QStringList launch{"-DONLINE_JUDGE=true", "gridstep.running.Launcher",
                             workshop.pathFor("classes")};
    const QString copy = workshop.pathFor(Workshop::ProgramFolder + order.sources.front().path);
    const QString folder = order.ownFolder.isEmpty() ? QFileInfo(copy).path() : order.ownFolder;
    return {
        .launch = {.words = java + (order.isWatched ? watching : QStringList{"-Xss64m"}) + launch,
                   .sees = {*watcher},
                   .environment = {{"GRIDSTEP_FOLDER", folder}}},
        .sendsRecords = true};
}

std::optional<Complaint> crashIn(const QString &errors, int /*status*/)
{
    static const QRegularExpression exception(
        R"((?:Exception in thread ".*" |^Caused by: )(?:[a-z]\w*\.)*(.*))", EachLine);
    // A frame of the JDK's own has its module before a slash.
    static const QRegularExpression frame(R"(^\s+at [^/\s]+\(([^:\n]+):(\d+)\))", EachLine);
    const qsizetype start = errors.indexOf("Exception in thread \"");
    std::optional<Complaint> complaint;
    for (const auto &match : exception.globalMatch(start < 0 ? QString() : errors.mid(start))) {
        const QRegularExpressionMatch place = frame.match(errors, start + match.capturedEnd());
        if (!complaint || match.captured().startsWith("Caused")) {
            complaint = {match.captured(1), place.captured(1), place.captured(2).toInt()};
        }
    }
    return complaint;
}

} // namespace
} // namespace java

const Dialect &javaDialect()
{
    static const Dialect dialect{
        .language = Language::Java,
        .suffixes = {".java"},
        .wording = {.keywords = "abstract assert boolean break byte case catch char class continue "
                                "default do double else enum extends final finally float for if "
                                "implements import instanceof int interface long new package "
                                "private protected public record return short static super switch "
                                "this throw throws try var void while yield",
                    .spellsArrays = false},
        .findsItsFiles = true,
        .findTool = java::findTool,
        .recognises = java::recognises,
        .canStart = java::canStart,
        .filesNamedIn = java::filesNamedIn,
        .callsIn = functionsIn,
        .build = java::build,
        .requestFor = callByLines,
        .crashIn = java::crashIn};
    return dialect;
}

} // namespace gridstep::own
