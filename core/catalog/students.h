#pragma once

#include "core/own/process/folder.h"

#include <filesystem>

// Who is in a class, and what each has handed in.

namespace gridstep {

struct Student
{
    QString name;
    QString path;                ///< As it is shown. It may have lost a byte that is not UTF-8,
    std::filesystem::path place; ///< which this has not.
    bool isFolder = false;
    bool isNamed = false; ///< It was given by itself, and not found in a class's folder.
};

/// A folder holds a class: each folder or loose file directly in it is one student. So is each file
/// that is given. With `isOneEach`, so is each folder that is given.
Result<std::vector<Student>> studentsAmong(const QStringList &paths, bool isOneEach = false);

/// All of a student's files, less those of systems and editors, and links that lead outside.
Result<own::Files> filesOf(const Student &student);

/// Whether a name is that of a report, a picture, an archive or the like.
bool isDocument(const QString &name);

/// The one that is left when `tests` have narrowed the paths in turn. A test that none passes is
/// passed over. `what` is "program" or "log".
Result<QString> onlyOneOf(QStringList paths, const own::Files &among, const QString &what,
                          const std::vector<std::function<bool(const QString &)>> &tests);

} // namespace gridstep
