#include "app/request.h"
#include "app/terminal.h"
#include "core/catalog/class_report.h"

namespace gridstep {
namespace {

bool passes(const QJsonObject &row)
{
    return row["verdict"].toString() == "ok";
}

Result<Status> checkOne(const PuzzlePtr &grid, const QString &path, bool asJson)
{
    const auto checked = checkLog(grid, path);
    if (!checked) {
        return checked.error();
    }
    QJsonObject row = rowFor(path, checked);
    if (asJson) {
        row["answer"] = row["verdict"].toString();
        printJson(row);
    } else {
        printLine(row["verdict"].toString());
        printLine(row["message"].toString());
        if (const Count skipped = row["skipped"].toInteger(); skipped > 0) {
            printLine(plural("Passed over %n lines with no cell.",
                             "Passed over %n line with no cell.", skipped));
        }
    }
    return passes(row) ? Status::Answered : Status::FoundFault;
}

/// A log that cannot be read gets its row like the others, and then fails the command.
Result<Status> checkClass(const PuzzlePtr &grid, const QStringList &paths, bool asJson)
{
    QJsonArray results;
    std::vector<QStringList> table{{phrase("File"), phrase("Verdict"), phrase("Line"),
                                    phrase("Visited"), phrase("Passed over"), phrase("Why")}};
    Failure failure;
    qsizetype passed = 0;
    for (const QString &path : paths) {
        const auto checked = checkLog(grid, path);
        if (!checked && !failure) {
            failure = checked.error();
        }
        const QJsonObject row = rowFor(path, checked);
        results << row;
        passed += passes(row) ? 1 : 0;
        table.emplace_back();
        for (const char *field : {"file", "verdict", "line", "visited", "skipped", "message"}) {
            table.back() << row[field].toVariant().toString();
        }
    }
    if (asJson) {
        printJson({{"answer", QString::number(passed)}, {"results", results}});
    } else {
        printTable(table);
    }
    if (failure) {
        return *failure;
    }
    return passed == paths.size() ? Status::Answered : Status::FoundFault;
}

Result<Status> run(const Arguments &arguments)
{
    const QStringList paths = arguments.switches.value("visits");
    if (paths.isEmpty()) {
        return Error{phrase("name the students' logs, as in --visits visited.txt")};
    }
    const auto request = Request::from(arguments);
    if (!request) {
        return request.error();
    }
    const auto grid = gridToCheck(request->scene());
    if (!grid) {
        return request->located(grid.error());
    }
    const bool asJson = arguments.has("json");
    auto status = paths.size() == 1 ? checkOne(*grid, paths.front(), asJson)
                                    : checkClass(*grid, paths, asJson);
    if (status) {
        printNotices(request->noticesFor(**grid));
    }
    return status;
}

} // namespace

Command checkCommand()
{
    return {.name = "check",
            .usage = "LESSON [FILE] [options] --visits FILE... [--json]",
            .purpose = phrase("Judges the cells that a student's program visited."),
            .switches = Request::switches(
                {{"visits", "FILE...", phrase("logs with one cell a line; several give a table")},
                 jsonSwitch()}),
            .run = run};
}

} // namespace gridstep
