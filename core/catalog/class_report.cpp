#include "core/catalog/class_report.h"

#include "core/catalog/registry.h"
#include "core/check/visits.h"
#include "core/check/visits_puzzle.h"
#include "core/input/files.h"
#include "core/own/sources.h"

#include <QScopeGuard>
#include <QThreadPool>

#include <atomic>

namespace gridstep {

Row rowForNothing(const Error &why)
{
    return {{{"verdict", "no program"}, {"message", phrase("Nothing was judged: %1.", why.cause)}}};
}

std::vector<Row> gradeAll(const std::vector<Student> &students, const Grade &grade,
                          const std::function<void(Count done)> &report)
{
    std::vector<Row> rows(students.size());
    std::atomic<Count> done = 0;
    std::stop_source stop;
    QThreadPool pool;
    const auto stopAll = qScopeGuard([&] {
        pool.clear();
        stop.request_stop();
    });
    for (std::size_t index = 0; index < students.size(); ++index) {
        pool.start([&, index] {
            Row &row = rows[index];
            try {
                row = grade(students[index], stop.get_token());
            } catch (const std::exception &) {
                // If it was stopped instead, nobody reads this.
                row = {{{"verdict", "error"}, {"message", phrase("there is not enough memory")}}};
            }
            row.student = students[index];
            row.fields["student"] = row.student.name;
            row.fields["file"] = row.fields.value("file").toString(row.student.path);
            ++done;
        });
    }
    while (!pool.waitForDone(50)) {
        report(done);
    }
    return rows;
}

std::vector<QStringList> tableOf(const std::vector<Row> &rows, const Columns &columns)
{
    std::vector<QStringList> table(rows.size() + 1);
    for (const auto &[field, heading] : columns) {
        table.front() << heading;
        for (std::size_t index = 0; index < rows.size(); ++index) {
            table[index + 1] << rows[index].fields[field].toVariant().toString();
        }
    }
    return table;
}

std::vector<QStringList> briefTableOf(const std::vector<Row> &rows, Columns columns)
{
    std::erase_if(columns, [](const auto &column) {
        return QStringList{"file", "input", "expected", "got"}.contains(column.first);
    });
    return tableOf(rows, columns);
}

QString passesAmong(const std::vector<Row> &rows)
{
    return phrase("%1 of %2 pass.", Count{std::ranges::count_if(rows, &Row::passes)},
                  Count{std::ssize(rows)});
}

Result<PuzzlePtr> gridToCheck(Scene scene)
{
    scene.visits.reset();
    scene.methods.removeAll(Program::MethodId);
    const auto puzzles = prepareScene(scene);
    if (!puzzles) {
        return puzzles.error();
    }
    if (const Failure failure = checkCanBeVisited(*puzzles->front())) {
        return *failure;
    }
    return puzzles->front();
}

Result<Input> logOf(const Student &student)
{
    const auto files = filesOf(student);
    if (!files) {
        return files.error();
    }
    const auto textOf = [&files](const QString &path) { return decodeText(files->value(path)); };
    if (!student.isFolder) {
        const auto text = textOf(files->firstKey());
        return text ? Result(Input{sourceName(student.path), *text})
                    : text.error().in(sourceName(student.path));
    }
    QStringList logs = files->keys();
    logs.removeIf([&](const QString &path) {
        return isDocument(path) || own::isProgramName(path) || !textOf(path)
               || !readVisits(*textOf(path));
    });
    const auto path = onlyOneOf(
        logs, *files, phrase("log"),
        {[&](const QString &each) { return looksLikeVisits(*textOf(each)); },
         [](const QString &each) { return each.contains("visit") || each.endsWith(".log"); }});
    return path ? Result(Input{student.path + u'/' + *path, *textOf(*path)}) : path.error();
}

Result<QJsonObject> checkLog(const PuzzlePtr &grid, const Input &log, const std::stop_token &stop)
{
    const auto puzzle = playVisits(grid, log);
    if (!puzzle) {
        return puzzle.error();
    }
    return solve(**puzzle, {.stop = stop}).fields();
}

Row checkStudent(const PuzzlePtr &grid, const Student &student, const std::stop_token &stop)
{
    const auto log = logOf(student);
    if (!log && student.isFolder) {
        return rowForNothing(log.error());
    }
    const auto checked = log ? checkLog(grid, *log, stop) : log.error();
    Row row{checked ? *checked
                    : QJsonObject{{"verdict", "error"}, {"message", checked.error().cause}}};
    row.fields["file"] = student.isFolder ? log->name : student.path;
    return row;
}

Columns logColumns()
{
    return {{"student", phrase("Student")}, {"file", phrase("File")},
            {"verdict", phrase("Verdict")}, {"line", phrase("Line")},
            {"visited", phrase("Visited")}, {"skipped", phrase("Passed over")},
            {"mistake", phrase("Mistake")}, {"message", phrase("Why")}};
}

} // namespace gridstep
