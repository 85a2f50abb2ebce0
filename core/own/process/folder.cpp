#include "core/own/process/folder.h"

#include <QDir>

#include <cstdio>
#include <mutex>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#endif

namespace gridstep::own {

/// Holds all the folders. A shell waits on a pipe, which closes however Gridstep ends, and then
/// clears up. No handler of signals could do that after SIGKILL.
struct Folder::Root
{
    Root()
    {
#ifdef Q_OS_UNIX
        // NOLINTNEXTLINE(bugprone-command-processor): the command is a constant.
        janitor.reset(popen(R"(trap '' HUP INT QUIT TERM; exec >/dev/null
            IFS= read -r root && [ -n "$root" ] || exit; read -r _
            for file in "$root"/*/group.*; do kill -s KILL -- "-${file##*.}"; done 2>/dev/null
            rm -rf -- "$root")",
                            "w"));
        if (janitor) {
            fcntl(fileno(janitor.get()), F_SETFD, FD_CLOEXEC);
            std::ignore = std::fputs(QFile::encodeName(folder.path() + u'\n'), janitor.get());
            std::ignore = std::fflush(janitor.get());
        }
#endif
    }

    static std::shared_ptr<const Root> shared()
    {
        static std::mutex mutex;
        static std::shared_ptr<const Root> root;
        const std::scoped_lock lock(mutex);
        // A system may clear its temporary files while the window is open.
        if (!root || !QFileInfo::exists(root->folder.path())) {
            root = std::make_shared<Root>();
        }
        return root;
    }

    QTemporaryDir folder{QDir(QDir::temp().canonicalPath()).filePath("gridstep-XXXXXX")};
#ifdef Q_OS_UNIX
    std::unique_ptr<FILE, int (*)(FILE *)> janitor{nullptr, pclose};
#endif
};

Folder::Folder()
    : m_root(Root::shared()),
      m_own(QDir::temp().filePath(m_root->folder.filePath("run") + "-XXXXXX"))
{}

void Folder::guard(qint64 group) const
{
    std::ignore = writeInto(path(), {{"group." + QString::number(group), {}}});
}

Failure writeInto(const QString &folder, const Files &files)
{
    if (folder.isEmpty()) {
        return Error{phrase("no temporary folder can be made in %1", QDir::tempPath())};
    }
    for (auto each = files.begin(); each != files.end(); ++each) {
        QFile file(folder + u'/' + each.key());
        if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly)
            || file.write(each.value()) < 0 || !file.flush()) {
            return Error{phrase("no temporary file can be written: %1", file.errorString())};
        }
    }
    return std::nullopt;
}

} // namespace gridstep::own
