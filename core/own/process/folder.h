#pragma once

#include "core/input/result.h"

#include <QMap>
#include <QTemporaryDir>

#include <memory>

namespace gridstep::own {

/// The bytes of some files, by their paths from one folder.
using Files = QMap<QString, QByteArray>;

/// Puts files in a folder. They need not outlast a crash, so this does not wait for the disk.
[[nodiscard]] Failure writeInto(const QString &folder, const Files &files);

/// A temporary folder. If Gridstep is interrupted or killed, it is removed all the same.
class Folder
{
public:
    Folder();

    /// Empty if it could not be made, and then nothing can be written in it.
    QString path() const { return m_own.path(); }
    QString pathFor(const QString &name) const { return m_own.filePath(name); }

    /// Has a process group killed too, should Gridstep end while this folder stands.
    void guard(qint64 group) const;

private:
    struct Root;
    std::shared_ptr<const Root> m_root;
    QTemporaryDir m_own;
};

} // namespace gridstep::own
