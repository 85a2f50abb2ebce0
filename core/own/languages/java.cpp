#include "core/own/build.h"
#include "core/own/languages/braces.h"
#include "core/own/process/confinement.h"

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

qsizetype mainIn(const QString &code)
{
    return code.indexOf(QRegularExpression(R"(\bvoid\s+main\s*\()"));
}

bool canStart(const QString &text)
{
    return mainIn(bareCode(text)) >= 0;
}

/// The names of the classes that it uses and does not declare.
QStringList filesNamedIn(const QString &text)
{
    static const QRegularExpression name(R"(\b(class|record|enum|interface)\s+(\w+)|\b[A-Z]\w*)");
    QStringList used;
    QStringList declared;
    for (const QRegularExpressionMatch &match : name.globalMatch(bareCode(text))) {
        (match.capturedLength(1) > 0 ? declared << match.captured(2) + ".java"
                                     : used << match.captured() + ".java");
    }
    used.removeDuplicates();
    used.removeIf([&declared](const QString &each) { return declared.contains(each); });
    return used;
}

/// The class that holds `main`, as the JVM names it.
QString mainClassOf(const QString &code)
{
    static const QRegularExpression part(
        R"(\b(?:class|record|enum|interface)\s+(\w+)[^{]*\{|[{}])");
    const QString package = QRegularExpression(R"(\bpackage\s+([\w.]+))").match(code).captured(1);
    QStringList open;
    for (const QRegularExpressionMatch &match : part.globalMatch(code.left(mainIn(code)))) {
        open = match.captured() == "}" ? open.mid(0, open.size() - 1) : open << match.captured(1);
    }
    return (package.isEmpty() ? "" : package + u'.') + open.join(u'$');
}

std::optional<Complaint> firstErrorIn(const QString &said)
{
    static const QRegularExpression error(
        R"(^(.*\.java):(\d+): error: (.*)\n.*\n(\s*)\^\n(?:\s+symbol:\s+(.*))?)", EachLine);
    const QRegularExpressionMatch match = error.match(said);
    const QString symbol = match.captured(5);
    return match.hasMatch()
               ? std::optional(Complaint{
                     match.captured(3) + (symbol.isEmpty() ? "" : ": " + symbol), match.captured(1),
                     match.captured(2).toInt(), int(match.capturedLength(4)) + 1})
               : std::nullopt;
}

Built build(const Workshop &workshop, const Order &order)
{
    // These make a JVM start sooner, and do the same on any number of cores.
    const QStringList java{order.tool.path,    "-XX:TieredStopAtLevel=1",
                           "-XX:+UseSerialGC", "-XX:-UsePerfData",
                           "-Xmx768m",         "-Dfile.encoding=UTF-8"};
    // javac wants a file named for its public class, and a student's need not be.
    static const QRegularExpression exported(
        R"(^(?:\w+\s+)*?public\s+(?:\w+\s+)*?(?:class|record|enum|interface)\s+(\w+))", EachLine);
    std::vector<Source> renamed = order.sources;
    Files files;
    for (Source &source : renamed) {
        const QString name = exported.match(bareCode(source.text)).captured(1);
        source.path = "source/" + (name.isEmpty() ? source.name() : name + ".java");
        files[source.path] = source.text.toUtf8();
    }
    if (const Failure failure = workshop.write(files)) {
        return Built::failed(failure->cause);
    }
    const Exit compiled = workshop.runTool(
        java
        + QStringList{"-Duser.language=en", "-m", "jdk.compiler/com.sun.tools.javac.Main",
                      "-encoding", "UTF-8", "-g", "-nowarn", "-proc:none", "-d", "classes"}
        + files.keys());
    if (compiled.status != 0) {
        return Built::uncompiled(compiled, firstErrorIn(QString::fromUtf8(compiled.errors)),
                                 renamed);
    }
    const QString code = bareCode(order.sources.front().text);
    if (mainIn(code) < 0) {
        return Built::failed(phrase("it has no method main"));
    }
    return {
        .launch = {.words =
                       java + QStringList{"-cp", workshop.pathFor("classes"), mainClassOf(code)}},
        .sources = renamed};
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
                                "this throw throws try var void while yield"},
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
