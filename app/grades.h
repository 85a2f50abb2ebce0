#pragma once

#include "app/command.h"
#include "core/catalog/class_report.h"

// What `check` and `test` share.

namespace gridstep {

/// Grades files on every core, showing progress on a terminal.
std::vector<Row>
gradeWithProgress(const QStringList &paths,
                  const std::function<Row(const QString &, const std::stop_token &)> &grade);

/// Refuses an output that is one of the files to grade.
[[nodiscard]] Failure checkOutputs(const Arguments &arguments, const QStringList &paths);

/// Writes the file of --csv, if there is one.
[[nodiscard]] Failure writeGrades(const Arguments &arguments, const std::vector<Row> &rows,
                                  const Columns &columns);

/// Prints a table, or for --json these fields with the rows as `results`.
Status printGrades(const Arguments &arguments, const std::vector<Row> &rows, const Columns &columns,
                   QJsonObject fields = {});

} // namespace gridstep
