#include "core/own/languages/braces.h"
#include "core/own/languages/cpp_build.h"
#include "core/own/process/confinement.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

#include <csignal>

namespace gridstep::own {
namespace cpp {
namespace {

constexpr auto EachLine = QRegularExpression::MultilineOption;

Result<Tool> findTool()
{
    const QString named = qEnvironmentVariable("GRIDSTEP_CXX");
    for (const QString &name :
         named.isEmpty() ? QStringList{"g++", "clang++"} : QStringList{named}) {
        const QFileInfo found(QStandardPaths::findExecutable(name));
        // A cache of compilers, such as ccache, could not work confined.
        const QString path = QFileInfo(found.canonicalFilePath()).fileName().endsWith("cache")
                                 ? QStandardPaths::findExecutable(name, {"/usr/bin"})
                                 : found.filePath();
        if (!path.isEmpty()) {
            return Tool{path, found.filePath(), installationOf(path)};
        }
    }
    return Error{phrase("a C++ program needs g++ or clang++, and neither was found; install the "
                        "package g++")};
}

bool recognises(const QString &text)
{
    static const QRegularExpression sign(
        R"(^\s*(?:#\s*include\s*[<"]|using namespace \w+;|public\s*:|int main\s*\())", EachLine);
    return text.contains(sign);
}

/// Each header of its own, and the file that would define what that declares.
QStringList filesNamedIn(const QString &text)
{
    static const QRegularExpression include(R"re(^\s*#\s*include\s*"(([^"\n]+)\.\w+)")re",
                                            EachLine);
    QStringList names;
    for (const QRegularExpressionMatch &match : include.globalMatch(text)) {
        const QString stem = match.captured(2).section(u'/', -1);
        names << match.captured(1) << stem + ".cpp" << stem + ".cc";
    }
    return names;
}

std::optional<Complaint> crashIn(const QString &errors, int status)
{
    static const QRegularExpression exception(
        R"(terminate called after throwing an instance of '(.*)'(?:\s+what\(\):\s+(.*))?)"
        R"(|uncaught exception of type (.*))");
    static const QRegularExpression assertion(R"(([^\s:]+):(\d+): .*: (Assertion .* failed))");
    if (status != Exit::Signalled + SIGABRT) {
        return std::nullopt;
    }
    if (const QRegularExpressionMatch match = exception.match(errors); match.hasMatch()) {
        const QString what = match.captured(2);
        return Complaint{match.captured(1) + match.captured(3)
                         + (what.isEmpty() ? "" : ": " + what)};
    }
    const QRegularExpressionMatch match = assertion.match(errors);
    return match.hasMatch() ? std::optional(Complaint{match.captured(3), match.captured(1),
                                                      match.captured(2).toInt()})
                            : std::nullopt;
}

} // namespace
} // namespace cpp

const Dialect &cppDialect()
{
    static const Dialect dialect{
        .language = Language::Cpp,
        .suffixes = {".cpp", ".cc", ".cxx", ".c++"},
        .wording = {.keywords = "auto bool break case catch char class const constexpr continue "
                                "default define delete do double else enum float for if include "
                                "inline int long namespace new operator private public return "
                                "short signed sizeof static struct switch template this throw try "
                                "typedef typename unsigned using void while",
                    .none = "nullptr",
                    .fails = "Line %1 stops the program: %2.",
                    .failsBelowZero = "Line %1 stops the program: %2."},
        .findTool = cpp::findTool,
        .recognises = cpp::recognises,
        .canStart = cpp::canStart,
        .filesNamedIn = cpp::filesNamedIn,
        .callsIn = functionsIn,
        .build = cpp::build,
        .requestFor = callByLines,
        .crashIn = cpp::crashIn};
    return dialect;
}

} // namespace gridstep::own
