#pragma once

#include "core/kit/scene_file.h"

#include <QDir>
#include <QLockFile>

namespace gridstep {

/// Keeps copies of unsaved scenes, to offer back after a crash. Each window has a folder of its
/// own, locked while it runs, so a folder whose lock nobody holds is one that was left behind.
/// Destroying this removes no copy, since running out of memory does that too.
class Recovery
{
public:
    /// What one window left behind.
    struct Orphans
    {
        std::vector<SceneFile> files;
        QString machine; ///< Empty if it was this one.
    };

    Recovery();

    [[nodiscard]] Failure keep(const QString &name, const SceneFile &file);
    void forget(const QString &name);
    /// For a clean close, at which the user has saved or given up everything.
    void forgetAll();

    /// The newest that there are. They stay on disk until `dropOrphans`.
    Orphans adoptOrphans();
    void dropOrphans();

private:
    QDir m_folder;
    QLockFile m_lock;
    QFileInfoList m_adopted;
    std::unique_ptr<QLockFile> m_orphanLock;
};

} // namespace gridstep
