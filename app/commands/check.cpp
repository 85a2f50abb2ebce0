#include "app/grades.h"
#include "app/request.h"
#include "app/terminal.h"
#include "core/input/files.h"

namespace gridstep {
namespace {

Result<Status> checkOne(const PuzzlePtr &grid, const Student &student, const Arguments &arguments)
{
    const auto log = logOf(student);
    const auto checked = log ? checkLog(grid, *log) : log.error();
    if (!checked) {
        return checked.error();
    }
    Row row{*checked};
    QJsonObject &fields = row.fields;
    fields["file"] = student.path;
    fields["student"] = student.name;
    if (const Failure failure = writeGrades(arguments, {row}, logColumns())) {
        return *failure;
    }
    if (arguments.has("json")) {
        fields["answer"] = fields["verdict"].toString();
        printJson(fields);
    } else {
        printLine(fields["verdict"].toString());
        printLine(fields["message"].toString());
        if (const Count skipped = fields["skipped"].toInteger(); skipped > 0) {
            printLine(plural("Passed over %n lines with no cell.",
                             "Passed over %n line with no cell.", skipped));
        }
    }
    return row.passes() ? Status::Answered : Status::FoundFault;
}

/// A log that cannot be read gets its row like the others, and then fails the command.
Result<Status> checkClass(const PuzzlePtr &grid, const std::vector<Student> &students,
                          const Arguments &arguments)
{
    const std::vector<Row> rows = gradeWithProgress(students, std::bind_front(checkStudent, grid));
    const Status status = printGrades(arguments, rows, logColumns());
    if (const Failure failure = writeGrades(arguments, rows, logColumns())) {
        return *failure;
    }
    for (const Row &row : rows) {
        if (row.fields["verdict"].toString() == "error") {
            return Error{row.fields["message"].toString()}.in(
                sourceName(row.fields["file"].toString()));
        }
    }
    return status;
}

Result<Status> runCheck(const Arguments &arguments)
{
    const QStringList given = arguments.switches.value("visits");
    if (given.isEmpty()) {
        return Error{phrase("name the students' logs, as in --visits visited.txt")};
    }
    const auto students = studentsFor(arguments, given);
    const auto request = students ? Request::from(arguments) : students.error();
    if (!request) {
        return request.error();
    }
    if (const Failure failure =
            arguments.has("csv") ? request->checkOutput(arguments.value("csv")) : std::nullopt) {
        return *failure;
    }
    const auto grid = gridToCheck(request->scene());
    if (!grid) {
        return request->located(grid.error());
    }
    auto status = students->size() == 1 && students->front().isNamed
                      ? checkOne(*grid, students->front(), arguments)
                      : checkClass(*grid, *students, arguments);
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
                {{"visits", "FILE...",
                  phrase("logs of cells, or a folder that holds a class; several give a table")},
                 csvSwitch(),
                 jsonSwitch()}),
            .run = runCheck};
}

} // namespace gridstep
