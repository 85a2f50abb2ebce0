#include "core/own/process/confinement.h"

#include "core/own/process/folder.h"

#include <QDir>
#include <QStandardPaths>

namespace gridstep::own {
namespace {

QStringList pathsIn(const QString &folder, const QStringList &patterns)
{
    QStringList paths;
    for (const QFileInfo &entry : QDir(folder).entryInfoList(patterns, QDir::AllEntries)) {
        paths << entry.absoluteFilePath();
    }
    return paths;
}

/// The system's programs and libraries, and of /etc only what those need to start.
const QStringList &systemPaths()
{
    static const QStringList paths =
        pathsIn("/", {"usr", "bin", "sbin", "lib*"}) + pathsIn("/nix", {"store"})
        + pathsIn("/etc", {"alternatives", "ld.so.cache", "java*", "python*"});
    return paths;
}

bool isWithin(const QString &path, const QStringList &folders)
{
    return std::ranges::any_of(folders, [&path](const QString &folder) {
        return (path + u'/').startsWith(folder + u'/');
    });
}

QStringList viewOf(const Launch &launch)
{
    QStringList words;
    for (const QString &path : systemPaths()) {
        const QFileInfo entry(path);
        words << (entry.isSymLink() ? QStringList{"--symlink", entry.symLinkTarget(), path}
                                    : QStringList{"--ro-bind", path, path});
    }
    QStringList seen = systemPaths();
    for (const QString &path : launch.sees) {
        if (!isWithin(path, seen)) {
            words << "--ro-bind-try" << path << path;
            seen << path;
        }
    }
    for (const QString &path : launch.hides) {
        if (isWithin(path, seen)) {
            words << (QFileInfo(path).isDir() ? QStringList{"--size", "4096", "--tmpfs", path}
                                              : QStringList{"--ro-bind", "/dev/null", path});
            // What was named by itself is seen even there.
            for (const QString &named : launch.sees) {
                if (named != path && isWithin(named, {path})) {
                    words << "--ro-bind-try" << named << named;
                }
            }
        }
    }
    return words;
}

} // namespace

QStringList confined(const Launch &launch)
{
    const QString scratchBytes = QString::number(limits::ScratchBytes);
    QStringList words{QStandardPaths::findExecutable("bwrap")};
    words << "--unshare-all" << "--die-with-parent" << "--cap-drop" << "ALL";
    // The part of /proc that sets up the kernel would be open to a teacher who is root.
    words << "--proc" << "/proc" << "--remount-ro" << "/proc" << "--dev" << "/dev";
    words << "--size" << scratchBytes << "--tmpfs" << "/dev/shm";
    words << "--size" << scratchBytes << "--tmpfs" << "/tmp" << "--dir" << ConfinedScratch;
    words << viewOf(launch);
    for (const QString &name : launch.links.keys()) {
        words << "--symlink" << launch.links[name] << QDir(ConfinedScratch).filePath(name);
    }
    if (!launch.writes.isEmpty()) {
        words << "--bind" << launch.writes << launch.writes;
    }
    words << "--remount-ro" << "/dev" << "--remount-ro" << "/";
    words << "--chdir" << (launch.writes.isEmpty() ? ConfinedScratch : launch.writes);
    // The gauge would stop these too, but a runaway can outrun it. Set outside, the first would
    // count all of the user's own threads.
    words << "--" << "prlimit" << QString("--nproc=%1").arg(2 * limits::Threads)
          << QString("--fsize=%1").arg(limits::ProgramBytes / 2) << "--";
    return words + launch.words;
}

Failure whyUnconfinable()
{
    static const Failure why = []() -> Failure {
        if (QStandardPaths::findExecutable("bwrap").isEmpty()) {
            return Error{phrase("bubblewrap is not installed; it is a package on Linux")};
        }
        const Exit tried = execute({.words = confined({.words = {"true"}}), .isConfined = false});
        if (tried.status != 0) {
            return Error{phrase("bubblewrap 0.8 or later is needed, and this one says “%1”",
                                QString::fromUtf8(tried.errors).simplified())};
        }
        return std::nullopt;
    }();
    return why;
}

QStringList installationAt(const QString &prefix)
{
    return pathsIn(prefix,
                   {"bin", "lib*", "include", "conf", "release", "pyvenv.cfg", "*-linux-*"});
}

QStringList installationOf(const QString &executable)
{
    const QFileInfo real(QFileInfo(executable).canonicalFilePath());
    const QString prefix = QFileInfo(real.path()).path();
    const bool isInstalled = real.dir().dirName() == "bin" && QFileInfo(prefix + "/lib").isDir();
    return (isInstalled ? installationAt(prefix) : QStringList()) << real.filePath() << executable;
}

} // namespace gridstep::own
