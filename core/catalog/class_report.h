#pragma once

#include "core/catalog/students.h"
#include "core/kit/puzzle.h"

// A class's worth of logs or programs, a row for each student.

namespace gridstep {

struct Row
{
    QJsonObject fields;
    std::optional<Scene> scene; ///< A program's failing input.
    bool isUnreadable = false;  ///< It could not even begin, so any input would do.
    Student student;

    bool passes() const { return fields["verdict"].toString() == "ok"; }
};

/// The row of a student who has handed in nothing that can be judged.
Row rowForNothing(const Error &why);

/// The fields to show, each with its heading.
using Columns = std::vector<std::pair<QString, QString>>;

using Grade = std::function<Row(const Student &, const std::stop_token &)>;

/// Makes the rows on every core. `report` is called on this thread, and may throw to stop them.
std::vector<Row> gradeAll(const std::vector<Student> &students, const Grade &grade,
                          const std::function<void(Count done)> &report);

/// The headings, and then the rows.
std::vector<QStringList> tableOf(const std::vector<Row> &rows, const Columns &columns);
/// The same less the fields that are too long for a line: the file, and the failing input.
std::vector<QStringList> briefTableOf(const std::vector<Row> &rows, Columns columns);
/// "3 of 5 pass."
QString passesAmong(const std::vector<Row> &rows);

/// The puzzle that logs are judged against, or why this scene has none.
Result<PuzzlePtr> gridToCheck(Scene scene);
/// A loose file's text, or that of the one file in a folder that is a log. It is named by its path.
Result<Input> logOf(const Student &student);
/// Judges a log. The result has the fields that `check --json` prints.
Result<QJsonObject> checkLog(const PuzzlePtr &grid, const Input &log,
                             const std::stop_token &stop = {});
/// A log that cannot be read has the verdict "error".
Row checkStudent(const PuzzlePtr &grid, const Student &student, const std::stop_token &stop);
Columns logColumns();

} // namespace gridstep
