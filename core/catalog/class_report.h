#pragma once

#include "core/kit/puzzle.h"

// A class's worth of logs or programs, a row for each.

namespace gridstep {

struct Row
{
    QJsonObject fields;
    std::optional<Scene> scene; ///< A program's failing input.
    bool isUnreadable = false;  ///< It could not even begin, so any input would do.

    bool passes() const { return fields["verdict"].toString() == "ok"; }
};

/// The fields to show, each with its heading.
using Columns = std::vector<std::pair<QString, QString>>;

/// The files, with each folder's in its place. Of those, only the wanted ones are taken.
Result<QStringList> filesAmong(const QStringList &paths,
                               const std::function<bool(const QString &)> &isWanted = {});

/// Makes the rows on every core. `report` is called on this thread, and may throw to stop them.
std::vector<Row> gradeAll(const QStringList &paths,
                          const std::function<Row(const QString &, const std::stop_token &)> &grade,
                          const std::function<void(Count done)> &report);

/// The headings, and then the rows.
std::vector<QStringList> tableOf(const std::vector<Row> &rows, const Columns &columns);
/// The same, with each file named from the folder that holds them all.
std::vector<QStringList> briefTableOf(const std::vector<Row> &rows, const Columns &columns);
/// "3 of 5 pass."
QString passesAmong(const std::vector<Row> &rows);

/// The puzzle that logs are judged against, or why this scene has none.
Result<PuzzlePtr> gridToCheck(Scene scene);
/// Reads one log and judges it. The result has the fields that `check --json` prints.
Result<QJsonObject> checkLog(const PuzzlePtr &grid, const QString &path,
                             const std::stop_token &stop = {});
/// A log that cannot be read has the verdict "error".
Row rowFor(const Result<QJsonObject> &checked);
Columns logColumns();

} // namespace gridstep
