#pragma once

#include "ui/document/edits.h"

#include <QDir>
#include <QLockFile>

namespace gridstep {

/// One unsaved piece, with all that it takes to have it back.
struct Copy
{
    SceneFile file;
    SavedFile home;
    Origin ofProgram{.isKept = false}; ///< For the program that the file's view runs.
    bool isProgram = false;            ///< Only the program counts, and not the scene round it.
};

/// A copy of all that is unsaved, by piece.
QMap<PieceId, Copy> copiesOf(const State &state);
/// Reads a copy's scenes, and gives the edit that brings it back, still unsaved.
Result<Edit> restoring(Copy copy);

/// Keeps copies of unsaved work, to offer back after a crash. Each window has a folder of its own,
/// locked while it runs, so a folder whose lock nobody holds is one that was left behind.
/// Destroying this removes no copy, since running out of memory does that too.
class Recovery
{
public:
    /// What windows that are gone left behind.
    struct Orphans
    {
        std::vector<Copy> copies; ///< The newest last, and programs after all scenes.
        QStringList machines;     ///< Those other than this one.
    };

    Recovery();

    /// Makes these the only copies. One that cannot be written leaves its old version.
    [[nodiscard]] Failure keep(const QMap<PieceId, Copy> &copies);
    /// For a clean close, at which the user has saved or given up everything.
    void forgetAll();

    /// They stay on disk until `dropOrphans`.
    Orphans adoptOrphans();
    void dropOrphans();

private:
    Failure write(const QString &name, const Copy &copy);

    QDir m_folder;
    QLockFile m_lock;
    QFileInfoList m_adopted;
    std::vector<std::unique_ptr<QLockFile>> m_orphanLocks;
};

} // namespace gridstep
