#pragma once

#include "core/lesson/scene_file.h"

#include <QDir>
#include <QLockFile>

namespace gridstep {

/// Keeps copies of unsaved scenes, to offer back after a crash. Each window has a folder of its
/// own, locked while it runs, so an unlocked folder is one that a crash left behind.
class Recovery
{
public:
    Recovery();
    /// A clean exit leaves nothing.
    ~Recovery();

    void keep(const SceneFile &file);
    void forget(const QString &lesson);

    /// The scenes of one window that crashed. They stay on disk until `dropOrphans`.
    std::vector<SceneFile> adoptOrphans();
    void dropOrphans();

private:
    QDir m_folder;
    QLockFile m_lock;
    QString m_orphanFolder;
    std::unique_ptr<QLockFile> m_orphanLock;
};

} // namespace gridstep
