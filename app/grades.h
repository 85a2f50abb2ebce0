#pragma once

#include "app/command.h"
#include "core/catalog/class_report.h"

// What `check` and `test` share.

namespace gridstep {

/// Grades on every core, showing progress on a terminal.
std::vector<Row> gradeWithProgress(const std::vector<Student> &students, const Grade &grade);

/// The students among some paths. An output of an earlier run that lies among them is none, and any
/// other output that would replace a student's file is refused.
Result<std::vector<Student>> studentsFor(const Arguments &arguments, const QStringList &paths);

/// Writes the file of --csv, if there is one.
[[nodiscard]] Failure writeGrades(const Arguments &arguments, const std::vector<Row> &rows,
                                  const Columns &columns);

/// Prints a table, or for --json these fields with the rows as `results`.
Status printGrades(const Arguments &arguments, const std::vector<Row> &rows, const Columns &columns,
                   QJsonObject fields = {});

} // namespace gridstep
