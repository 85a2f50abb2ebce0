#include "core/own/languages/cpp_build.h"

#include "core/own/cpp/rewrite.h"
#include "core/own/languages/braces.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gridstep::own::cpp {
namespace {

/// The older is the quicker to compile, and allows names that the newer has claimed.
constexpr const char *OlderStandard = "gnu++17";
constexpr const char *NewerStandard = "gnu++20";

/// This asks for a run that relies on none of the watcher's marks, as a check on them.
constexpr const char *CompareAll = "GRIDSTEP_COMPARE_ALL";

constexpr const char *JudgesHeader = "#include \"judge.h\"\nusing namespace std;\n";
constexpr const char *WatchersHeader = "#include \"calling.h\"\n#include \"indexing.h\"\n";
constexpr const char *EmptyMain = "signed main() {}\n";

/// One way of compiling a program.
struct Setting
{
    QString standard;
    /// Whether it is given the headers that come unasked with <iostream> on macOS or Windows. All
    /// of the standard's would claim names, such as `map`, that it may have taken for its own.
    bool addsHeaders = false;

    friend bool operator==(const Setting &, const Setting &) = default;
};

QStringList headersFor(const Setting &setting)
{
    QStringList words;
    for (const char *header : {"algorithm", "array", "climits", "cmath", "cstdint", "cstdio",
                               "cstdlib", "cstring", "limits", "string", "tuple"}) {
        words << "-include" << header;
    }
    return setting.addsHeaders ? words : QStringList();
}

std::optional<Complaint> firstErrorIn(const Exit &compiler)
{
    static const QRegularExpression error(
        R"(^(.*?):(\d+):(\d+): (?:fatal )?error: (.*)|((?:undefined reference|multiple definition).*))",
        QRegularExpression::MultilineOption);
    // An error inside a library's template is put on the student's line that led to it.
    static const QRegularExpression own(
        R"(^(program/.*?):(\d+):(\d+): +(?:required from|note: in ))",
        QRegularExpression::MultilineOption);
    const QString said = QString::fromUtf8(compiler.errors);
    const QRegularExpressionMatch match = error.match(said);
    const QRegularExpressionMatch place =
        match.captured(1).startsWith(u'/') ? own.match(said) : match;
    return match.hasMatch()
               ? std::optional(Complaint{match.captured(4) + match.captured(5), place.captured(1),
                                         place.captured(2).toInt(), place.captured(3).toInt()})
               : std::nullopt;
}

Failure failureOf(const Exit &compiler)
{
    if (compiler.status == 0) {
        return {};
    }
    const QString said = QString::fromUtf8(compiler.errors).section(u'\n', 0, 0);
    return Error{firstErrorIn(compiler).value_or(Complaint{said}).why.left(200)};
}

std::vector<File> filesFrom(const std::vector<Source> &sources)
{
    std::vector<File> files;
    for (const Source &source : sources) {
        const bool isIncluded = std::ranges::any_of(sources, [&source](const Source &other) {
            return other.text.contains(source.name() + u'"');
        });
        files.push_back({(Workshop::ProgramFolder + source.path).toStdString(),
                         source.text.toStdString(), source.firstLine,
                         files.empty() || (!isIncluded && !canStart(source.text))});
    }
    return files;
}

class Builder
{
public:
    Builder(const Workshop &workshop, const Order &order)
        : m_workshop(workshop),
          m_order(order),
          m_files(filesFrom(order.sources)),
          m_code(bareCode(order.sources.front().text)),
          m_hasMain(canStart(order.sources.front().text))
    {
        if (order.isWatched || !order.callee.isEmpty()) {
            m_rewritten = rewrite(m_files, order.callee.toStdString());
            m_hasMain = m_hasMain || (m_rewritten && m_rewritten->hasMain);
        }
    }

    Built run() const
    {
        if (!m_order.callee.isEmpty() && m_rewritten && m_rewritten->caller.empty()) {
            return Built::failed(phrase("the program has no function called %1", m_order.callee));
        }
        const Setting likely{seemsNewer() ? NewerStandard : OlderStandard};
        const Failure unwatched = m_order.isWatched ? compileWatched(likely) : Failure();
        if (m_order.isWatched && !unwatched) {
            return built(true);
        }
        // Only the program as it was written can give errors in the student's own terms.
        Exit refused;
        for (const Setting &setting : settingsToTry(likely)) {
            const Result<Exit> tried = compilePlain(setting);
            if (!tried) {
                return Built::failed(tried.error().cause);
            }
            if (tried->status == 0) {
                const bool isWatched =
                    m_order.isWatched && setting != likely && !compileWatched(setting, "again");
                Built made = isWatched ? built(true, "again") : plain(unwatched);
                if (setting.addsHeaders) {
                    made.notices << phrase("It lacks an #include that some compilers do without, "
                                           "so that was supplied: %1.",
                                           failureOf(refused)->cause);
                }
                return made;
            }
            refused = setting.addsHeaders ? refused : *tried;
        }
        return Built::uncompiled(refused, firstErrorIn(refused), m_order.sources);
    }

private:
    Built built(bool sendsRecords, const QString &name = "built") const
    {
        Built made{.launch = {.words = {m_workshop.pathFor(name)}}, .sendsRecords = sendsRecords};
        if (qEnvironmentVariableIsSet(CompareAll)) {
            made.launch.environment[CompareAll] = "1";
        }
        return made;
    }

    Built plain(const Failure &unwatched) const
    {
        Built made = built(!m_order.callee.isEmpty());
        if (unwatched) {
            made.notices << phrase(
                "It was run with no steps, as it does not compile with the watching added: %1.",
                unwatched->cause);
        }
        return made;
    }

    std::vector<Setting> settingsToTry(const Setting &likely) const
    {
        std::vector<Setting> settings{{OlderStandard}, {NewerStandard}};
        if (!leansOnJudge() && !m_order.sources.front().text.contains("bits/stdc++")) {
            settings.push_back({.standard = likely.standard, .addsHeaders = true});
        }
        return settings;
    }

    bool seemsNewer() const
    {
        static const QRegularExpression sign(
            R"(\b(?:ranges|views)::|<=>|\.(?:contains|starts_with|ends_with)\(|\b(?:span<|concept ))");
        return m_code.contains(sign);
    }

    /// Whether it was written for a judge that supplies the standard headers.
    bool leansOnJudge() const
    {
        return !m_hasMain || (m_code.contains("class Solution") && !m_code.contains("include"));
    }

    bool opensFiles() const
    {
        static const QRegularExpression sign(R"(\b(?:fopen|freopen|i?fstream)\b(?!>))");
        return std::ranges::any_of(m_order.sources,
                                   [](const Source &source) { return source.text.contains(sign); });
    }

    QStringList compiler(const QString &standard) const
    {
        return {m_order.tool.path, "-std=" + standard, "-w", "-pthread"};
    }

    /// The folder of the watcher's headers, and of the rest of it as one compiled file.
    Result<QString> watcher() const
    {
        Files files = resourcesIn(":/watcher/cpp");
        for (const QString &name : files.keys().filter(QRegularExpression(R"(\.cpp$)"))) {
            files["watcher.cc"] += "#include \"" + name.toUtf8() + "\"\n";
        }
        return m_workshop.kit("cpp-watcher", files, [this](const Workshop &kit) {
            return failureOf(
                kit.runTool(compiler(OlderStandard) + QStringList{"-O1", "-c", "watcher.cc"}));
        });
    }

    /// The header that the rewritten text begins with. With all the standard's in it, reading it
    /// would be most of the work, so then it is precompiled. Clang cannot use one that was moved.
    Result<QString> headerFor(const QString &standard) const
    {
        static const QRegularExpression everything(
            R"re(\A[^#]*(?:#(?:pragma|include)[^#]*)*#include [<"]bits/stdc\+\+)re");
        const QString start = QString::fromStdString(m_rewritten->text.substr(0, 1000));
        const bool hasEverything = leansOnJudge() || start.contains(everything);
        Files files = resourcesIn(":/watcher/cpp");
        files["start.h"] =
            QByteArray(WatchersHeader) + (hasEverything ? "#include \"judge.h\"\n" : "");
        return m_workshop.kit("cpp-" + standard, files, [&](const Workshop &kit) {
            const bool isClang =
                kit.runTool({m_order.tool.path, "--version"}).output.contains("clang");
            return isClang ? Failure()
                           : failureOf(kit.runTool(compiler(standard)
                                                   + QStringList{"-x", "c++-header", "start.h"}));
        });
    }

    Failure compileWatched(const Setting &setting, const QString &name = "built") const
    {
        if (!m_rewritten) {
            return Error{phrase("its macros or its brackets are nested too deeply")};
        }
        const Result<QString> kit = watcher();
        const Result<QString> header = kit ? headerFor(setting.standard) : kit;
        const std::string text = (leansOnJudge() ? "using namespace std;\n" : "")
                                 + m_rewritten->text + m_rewritten->caller
                                 + (m_hasMain ? "" : EmptyMain);
        if (const Failure failure =
                header ? m_workshop.write({{"watched.cpp", QByteArray::fromStdString(text)}})
                       : header.error()) {
            return failure;
        }
        QStringList words = compiler(setting.standard);
        words << "-include" << *header + "/start.h" << headersFor(setting);
        words << "-o" << name << "watched.cpp" << *kit + "/watcher.o" << "-ldl";
        return failureOf(m_workshop.runTool(words, {*kit, *header}));
    }

    /// The program's own file, with what a judge would put round it.
    QByteArray framedText() const
    {
        const bool isCalled = !m_order.callee.isEmpty() && m_rewritten;
        std::string text = isCalled ? "#include \"calling.h\"\n" : "";
        text += leansOnJudge() ? JudgesHeader : "";
        text += "#include \"" + m_files.front().path + "\"\n";
        text += isCalled ? m_rewritten->caller : "";
        return QByteArray::fromStdString(text + (m_hasMain ? "" : EmptyMain));
    }

    Result<Exit> compilePlain(const Setting &setting) const
    {
        QStringList words =
            compiler(setting.standard) + headersFor(setting) + QStringList{"-o", "built"};
        QStringList sees;
        if (!m_order.callee.isEmpty()) {
            const Result<QString> kit = watcher();
            if (!kit) {
                return kit.error();
            }
            words << *kit + "/watcher.o" << "-ldl";
            sees << *kit;
        }
        words << "-x" << "c++";
        const bool isFramed = leansOnJudge() || !m_order.callee.isEmpty();
        for (const File &file : m_files) {
            const QString path = QString::fromStdString(file.path);
            const QString unit = isFramed && &file == &m_files.front() ? "framed.cc" : path;
            words << (file.isUnit ? unit : "-iquote" + QFileInfo(path).path());
        }
        const bool isRedirected = m_order.callee.isEmpty() && opensFiles();
        words << (isRedirected ? QStringList{"redirect.cpp", "-ldl"} : QStringList());
        Files frame = resourcesIn(":/watcher/cpp");
        frame["framed.cc"] = framedText();
        if (const Failure failure =
                isFramed || isRedirected ? m_workshop.write(frame) : Failure()) {
            return *failure;
        }
        return m_workshop.runTool(words, sees);
    }

    const Workshop &m_workshop;
    const Order &m_order;
    std::vector<File> m_files;
    QString m_code;
    bool m_hasMain;
    std::optional<Rewritten> m_rewritten;
};

} // namespace

bool canStart(const QString &text)
{
    static const QRegularExpression definition(R"(\bmain\s*\([^()]*\)[^;{}]*\{)");
    return bareCode(text).contains(definition);
}

Built build(const Workshop &workshop, const Order &order)
{
    return Builder(workshop, order).run();
}

} // namespace gridstep::own::cpp
