#include "ui/document/recovery.h"

#include "core/input/files.h"

#include <QStandardPaths>
#include <QSysInfo>
#include <QUuid>

#include <utility>

namespace gridstep {
namespace {

QDir root()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved"};
}

} // namespace

Recovery::Recovery()
    : m_folder(root().filePath(QUuid::createUuid().toString(QUuid::Id128))),
      m_lock(m_folder.path() + ".lock")
{}

Failure Recovery::keep(const QString &name, const SceneFile &file)
{
    // The lock comes before the folder, or another window could take that for an orphan.
    if (!root().mkpath(".") || !(m_lock.isLocked() || m_lock.tryLock()) || !m_folder.mkpath(".")) {
        return Error{phrase("nothing can be written in this folder")}.in(root().path());
    }
    return writeSceneFile(m_folder.filePath(name + ".gridstep"), file);
}

void Recovery::forget(const QString &name)
{
    m_folder.remove(name + ".gridstep");
}

void Recovery::forgetAll()
{
    m_folder.removeRecursively();
}

Recovery::Orphans Recovery::adoptOrphans()
{
    m_adopted.clear();
    m_orphanLock.reset();
    for (const QFileInfo &folder :
         root().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        auto lock = std::make_unique<QLockFile>(folder.filePath() + ".lock");
        lock->setStaleLockTime(0); // Only a dead owner makes a lock stale, not its age.
        Orphans orphans;
        if (lock->getLockInfo(nullptr, &orphans.machine, nullptr)
            && orphans.machine == QSysInfo::machineHostName()) {
            orphans.machine.clear();
        }
        // Qt cannot tell that another machine's process is dead. But the system lets a lock file be
        // removed only when no process holds it.
        if (!lock->tryLock() && !(lock->removeStaleLockFile() && lock->tryLock())) {
            continue;
        }

        for (const QFileInfo &entry : QDir(folder.filePath()).entryInfoList({"*.gridstep"})) {
            const auto text = readTextFile(entry.filePath());
            if (const auto file = text ? parseSceneFile(*text) : text.error()) {
                orphans.files.push_back(*file);
                m_adopted << entry;
            }
        }
        if (!orphans.files.empty()) {
            m_orphanLock = std::move(lock);
            return orphans;
        }
        root().rmdir(folder.fileName());
    }
    return {};
}

void Recovery::dropOrphans()
{
    // A copy that could not be read, such as a newer version's, was never offered and so stays.
    for (const QFileInfo &entry : std::exchange(m_adopted, {})) {
        QFile::remove(entry.filePath());
        root().rmdir(entry.path());
    }
    m_orphanLock.reset();
}

} // namespace gridstep
