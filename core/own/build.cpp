#include "core/own/build.h"

#include "core/input/files.h"

#include <QCache>
#include <QCryptographicHash>
#include <QDataStream>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

#include <mutex>

namespace gridstep::own {
namespace {

template <class... Parts>
QByteArray digestOf(const Parts &...parts)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    (stream << ... << parts);
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(32);
}

/// A user may have no home to write in, as in a grading container.
QDir folderOfKits()
{
    const QDir cache(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation)
                     + "/gridstep");
    if (cache.mkpath(".") && QFileInfo(cache.path()).isWritable()) {
        return cache.canonicalPath();
    }
    static const Folder forNow;
    return forNow.path();
}

void removeOldKits(const QDir &kits)
{
    constexpr int DaysKept = 30;
    for (const QFileInfo &old : kits.entryInfoList({"kit-*"}, QDir::Dirs)) {
        if (old.lastModified().daysTo(QDateTime::currentDateTime()) > DaysKept) {
            QDir(old.filePath()).removeRecursively();
        }
    }
}

} // namespace

Built Built::failed(const QString &why)
{
    Built built{.failure = Ending::failed(why)};
    built.failure->isSyntax = true;
    return built;
}

Built Built::uncompiled(const Exit &compiler, const std::optional<Complaint> &first,
                        const std::vector<Source> &sources)
{
    const QString said = QString::fromUtf8(compiler.errors + compiler.output).trimmed();
    const Complaint complaint =
        compiler.limit != Exit::Limit::None
            ? first.value_or(Complaint{phrase("the compiler ran out of time or memory")})
            : first.value_or(Complaint{said.section(u'\n', 0, 0)});
    const int line = lineOf(complaint.file, complaint.line, sources);
    return {.failure = Ending{.kind = Ending::Kind::Failed,
                              .why = complaint.why.left(300),
                              .line = line,
                              .column = line > 0 ? complaint.column : 0,
                              .place = placeOf(line, sources),
                              .isSyntax = true,
                              .isUncompiled = true}};
}

Exit Workshop::runTool(const QStringList &words, const QStringList &sees) const
{
    return execute({.words = words,
                    .sees = m_tool.sees + sees,
                    .writes = m_folder,
                    .environment = m_tool.environment,
                    .isConfined = m_isConfined},
                   m_poll);
}

Result<QString> Workshop::kit(const QString &name, const Files &files,
                              const std::function<Failure(const Workshop &)> &make) const
{
    static std::recursive_mutex mutex;
    const std::scoped_lock lock(mutex);
    const QFileInfo tool(QFileInfo(m_tool.path).canonicalFilePath());
    const QDir kits = folderOfKits();
    QString path =
        kits.filePath("kit-" + name + u'-' + digestOf(files, tool.filePath(), tool.lastModified()));
    if (QFileInfo::exists(path)) {
        return path;
    }
    removeOldKits(kits);
    // It gets its name only when it is whole. Another Gridstep may have got there first.
    const QTemporaryDir draft(kits.filePath("kit-draft-XXXXXX"));
    const Workshop workshop(draft.path(), m_tool, m_isConfined, m_poll);
    Failure failure = workshop.write(files);
    failure = failure ? failure : make(workshop);
    if (!failure && !QDir().rename(draft.path(), path) && !QFileInfo::exists(path)) {
        failure = Error{phrase("nothing can be written in %1", kits.path())};
    }
    return failure ? Result<QString>(*failure) : path;
}

Files resourcesIn(const QString &folder, const QString &prefix)
{
    Files files;
    for (const QFileInfo &file : QDir(folder).entryInfoList(QDir::Files)) {
        files[prefix + file.fileName()] = *readFile(file.filePath());
    }
    return files;
}

Built build(const Program &program, bool isWatched, const QString &callee, const Poll &poll)
{
    const Dialect &dialect = dialectOf(program);
    const auto tool = dialect.findTool();
    if (!tool) {
        return Built::failed(tool.error().cause);
    }
    const Order order{sourcesOf(program), *tool, isWatched, callee,
                      program.isUnconfined ? program.folder : QString()};
    const auto folder = std::make_shared<const Folder>();
    const Workshop workshop(folder->path(), *tool, !program.isUnconfined, poll);
    if (const Failure failure =
            writeInto(folder->pathFor(Workshop::ProgramFolder), filesOf(program, order.sources))) {
        return Built::failed(failure->cause);
    }
    Built built = dialect.build(workshop, order);
    built.launch.sees << tool->sees << folder->path();
    built.launch.environment.insert(tool->environment);
    built.launch.isConfined = !program.isUnconfined;
    built.dialect = &dialect;
    built.sources = built.sources.empty() ? order.sources : built.sources;
    built.home =
        QFileInfo(folder->pathFor(Workshop::ProgramFolder + order.sources.front().path)).path();
    built.folder = folder;
    return built;
}

Built buildOnce(const Program &program, bool isWatched, const QString &callee, const Poll &poll)
{
    constexpr int MostKept = 8;
    static std::mutex mutex;
    static QCache<QByteArray, Built> recent(MostKept);
    const auto tool = dialectOf(program).findTool();
    const QByteArray key =
        digestOf(program.name, program.folder, filesOf(program, sourcesOf(program)), isWatched,
                 callee, program.isUnconfined, tool ? tool->path : QString());
    const auto exists = [](const QString &path) { return QFileInfo::exists(path); };
    if (const std::scoped_lock lock(mutex);
        recent.contains(key) && std::ranges::all_of(recent[key]->launch.sees, exists)) {
        return *recent[key];
    }
    Built built = build(program, isWatched, callee, poll);
    if (const std::scoped_lock lock(mutex); !built.failure) {
        recent.insert(key, new Built(built));
    }
    return built;
}

} // namespace gridstep::own
