#pragma once

#include "core/own/ending.h"
#include "core/own/language.h"
#include "core/own/process/child.h"
#include "core/own/process/folder.h"
#include "core/own/sources.h"

// Making a program ready to run. That is done once, however many inputs follow.

namespace gridstep::own {

/// What a language is asked to build.
struct Order
{
    /// The workshop has them already, under `Workshop::ProgramFolder`, with their data.
    std::vector<Source> sources;
    Tool tool;
    bool isWatched = false;
    QString callee;    ///< The function that each run calls, if any. Its arguments come later.
    QString ownFolder; ///< Where the program came from, if it is let see that.
};

/// What comes of that.
struct Built
{
    /// Its words, and what it sees and is told besides the workshop and the tool.
    Launch launch;
    bool sendsRecords = false; ///< Its standard error is a watcher's channel. See `records.h`.
    QStringList notices;
    std::optional<Ending> failure; ///< Then every run ends so.
    std::vector<Source> sources;   ///< The order's, unless it has given them other names.

    // `build` fills these in.
    const Dialect *dialect = nullptr; ///< Null for a command, which may run any language.
    QString home;                     ///< The folder of the program's own file, with its data.
    std::shared_ptr<const Folder> folder;

    static Built failed(const QString &why);
    /// For a compiler that did not succeed, with its first error if it gave one.
    static Built uncompiled(const Exit &compiler, const std::optional<Complaint> &first,
                            const std::vector<Source> &sources);
};

/// A folder in which tools are run, confined like the program.
class Workshop
{
public:
    static constexpr const char *ProgramFolder = "program/";

    Workshop(QString folder, Tool tool, bool isConfined, Poll poll)
        : m_folder(std::move(folder)),
          m_tool(std::move(tool)),
          m_isConfined(isConfined),
          m_poll(std::move(poll))
    {}

    QString pathFor(const QString &name) const { return m_folder + u'/' + name; }
    [[nodiscard]] Failure write(const Files &files) const { return writeInto(m_folder, files); }
    /// It starts in this folder, so its messages can name files with no temporary path.
    Exit runTool(const QStringList &words, const QStringList &sees = {}) const;

    /// The folder of something that all programs share, such as a compiled watcher. `make` is
    /// given a workshop that holds these files. What it leaves is kept in the user's cache, and so
    /// is moved. It is made anew for another name, other files or another tool.
    Result<QString> kit(const QString &name, const Files &files,
                        const std::function<Failure(const Workshop &)> &make) const;

private:
    QString m_folder;
    Tool m_tool;
    bool m_isConfined;
    Poll m_poll;
};

/// Gridstep's own files in a folder such as ":/watcher/java", with a prefix before each name.
Files resourcesIn(const QString &folder, const QString &prefix = {});

Built build(const Program &program, bool isWatched, const QString &callee, const Poll &poll);
/// The same, unless it is one of the last few to have been built.
Built buildOnce(const Program &program, bool isWatched, const QString &callee, const Poll &poll);

} // namespace gridstep::own
