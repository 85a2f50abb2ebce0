#include "app/grades.h"

#include "app/terminal.h"
#include "core/input/files.h"
#include "core/own/sources.h"
#include "core/text/csv.h"

#include <QFileInfo>

namespace gridstep {

std::vector<Row> gradeWithProgress(const std::vector<Student> &students, const Grade &grade)
{
    ProgressLine line;
    return gradeAll(students, grade, [&students, progress = line.progress()](Count done) {
        progress.reach(done, std::ssize(students));
    });
}

Result<std::vector<Student>> studentsFor(const Arguments &arguments, const QStringList &paths)
{
    auto students = studentsAmong(paths, arguments.has("results"));
    for (const auto &[name, start] :
         {std::pair("csv", "Student,File,"), {"output", "{"}, {"results", "{"}}) {
        const QString output = arguments.value(name);
        if (!students || !QFileInfo(output).isFile()) {
            continue;
        }
        const QString real = QFileInfo(output).canonicalFilePath();
        const auto isTheirs = [&](const Student &student) {
            const QString folder = QFileInfo(student.path).canonicalFilePath();
            return isSameFile(student.path, output)
                   || (!folder.isEmpty() && real.startsWith(folder + u'/'));
        };
        const auto text = readTextFile(output);
        const bool isOurs = text && text->startsWith(start) && !own::isProgramName(output);
        std::erase_if(*students, [&](const Student &student) {
            return isOurs && !student.isNamed && isSameFile(student.path, output);
        });
        if (const auto owner = std::ranges::find_if(*students, isTheirs);
            owner != students->end() && !(isOurs && owner->isFolder)) {
            return Error{phrase("this is one of the files to grade; write to another")}.in(output);
        }
    }
    if (students && students->empty()) {
        return Error{phrase("this folder holds no file to grade")}.in(paths.front());
    }
    return students;
}

Failure writeGrades(const Arguments &arguments, const std::vector<Row> &rows,
                    const Columns &columns)
{
    return arguments.has("csv")
               ? writeWholeFile(arguments.value("csv"), csvFileOf(tableOf(rows, columns)))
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
        printTable(briefTableOf(rows, columns));
        printNotices({passesAmong(rows)});
    }
    return passed == std::ssize(rows) ? Status::Answered : Status::FoundFault;
}

} // namespace gridstep
