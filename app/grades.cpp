#include "app/grades.h"

#include "app/terminal.h"
#include "core/input/files.h"
#include "core/text/csv.h"

namespace gridstep {

std::vector<Row>
gradeWithProgress(const QStringList &paths,
                  const std::function<Row(const QString &, const std::stop_token &)> &grade)
{
    ProgressLine line;
    return gradeAll(paths, grade, [&paths, progress = line.progress()](Count done) {
        progress.reach(done, paths.size());
    });
}

Failure checkOutputs(const Arguments &arguments, const QStringList &paths)
{
    for (const QString &output :
         arguments.switches.value("csv") + arguments.switches.value("output")) {
        if (std::ranges::any_of(
                paths, [&output](const QString &path) { return isSameFile(path, output); })) {
            return Error{phrase("this is one of the files to grade; write to another")}.in(output);
        }
    }
    return std::nullopt;
}

Failure writeGrades(const Arguments &arguments, const std::vector<Row> &rows,
                    const Columns &columns)
{
    return arguments.has("csv")
               ? writeWholeFile(arguments.value("csv"), csvOf(tableOf(rows, columns)).toUtf8())
               : std::nullopt;
}

Status printGrades(const Arguments &arguments, const std::vector<Row> &rows, const Columns &columns,
                   QJsonObject fields)
{
    const auto passed = std::ranges::count_if(rows, &Row::passes);
    if (arguments.has("json")) {
        QJsonArray results;
        std::ranges::transform(rows, std::back_inserter(results), &Row::fields);
        fields["answer"] = QString::number(passed);
        fields["results"] = results;
        printJson(fields);
    } else {
        printTable(tableOf(rows, columns));
        printNotices({passesAmong(rows)});
    }
    return passed == std::ssize(rows) ? Status::Answered : Status::FoundFault;
}

} // namespace gridstep
