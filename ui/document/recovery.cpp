#include "ui/document/recovery.h"

#include "core/input/files.h"

#include <QStandardPaths>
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

Recovery::~Recovery()
{
    m_folder.removeRecursively();
}

void Recovery::keep(const SceneFile &file)
{
    // The lock comes before the folder, or another window could take that for an orphan.
    if (root().mkpath(".") && (m_lock.isLocked() || m_lock.tryLock()) && m_folder.mkpath(".")) {
        if (const Failure failure =
                writeSceneFile(m_folder.filePath(file.scene.lesson + ".gridstep"), file)) {
            qWarning("No copy of unsaved work could be kept: %s", qUtf8Printable(failure->text()));
        }
    }
}

void Recovery::forget(const QString &lesson)
{
    m_folder.remove(lesson + ".gridstep");
}

std::vector<SceneFile> Recovery::adoptOrphans()
{
    for (const QFileInfo &folder :
         root().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        m_orphanLock = std::make_unique<QLockFile>(folder.filePath() + ".lock");
        m_orphanLock->setStaleLockTime(0); // Only a dead owner makes a lock stale, not its age.
        if (!m_orphanLock->tryLock()) {
            continue;
        }

        std::vector<SceneFile> files;
        for (const QFileInfo &entry : QDir(folder.filePath()).entryInfoList({"*.gridstep"})) {
            const auto text = readTextFile(entry.filePath());
            if (const auto file = text ? parseSceneFile(*text) : text.error()) {
                files.push_back(*file);
            }
        }
        if (!files.empty()) {
            m_orphanFolder = folder.filePath();
            return files;
        }
        root().rmdir(folder.fileName());
    }
    return {};
}

void Recovery::dropOrphans()
{
    if (!m_orphanFolder.isEmpty()) {
        QDir(std::exchange(m_orphanFolder, {})).removeRecursively();
    }
    m_orphanLock.reset();
}

} // namespace gridstep
