#include "core/catalog/class_report.h"

#include "core/catalog/registry.h"
#include "core/check/visits_puzzle.h"
#include "core/input/files.h"
#include "core/text/phrase.h"
#include <QDirIterator>
#include <QScopeGuard>
#include <QThreadPool>
#include <atomic>

namespace gridstep {

Result<QStringList> filesAmong(const QStringList &paths,
                               const std::function<bool(const QString &)> &isWanted)
{
    QStringList files;
    for (const QString &path : paths) {
        if (!QFileInfo(path).isDir()) {
            files << path;
            continue;
        }
        QStringList found;
        for (QDirIterator each(QDir::cleanPath(path), QDir::Files, QDirIterator::Subdirectories);
             each.hasNext();) {
            if (const QString file = each.next(); !isWanted || isWanted(file)) {
                found << file;
            }
        }
        if (found.isEmpty()) {
            return Error{phrase("this folder holds no file to grade")}.in(path);
        }
        found.sort();
        files << found;
    }
    return files;
}

std::vector<Row> gradeAll(const QStringList &paths,
                          const std::function<Row(const QString &, const std::stop_token &)> &grade,
                          const std::function<void(Count done)> &report)
{
    std::vector<Row> rows(paths.size());
    std::atomic<Count> done = 0;
    std::stop_source stop;
    QThreadPool pool;
    const auto stopAll = qScopeGuard([&] {
        pool.clear();
        stop.request_stop();
    });
    for (qsizetype index = 0; index < paths.size(); ++index) {
        pool.start([&, index] {
            try {
                rows[index] = grade(paths[index], stop.get_token());
            } catch (const std::exception &) {
                // If it was stopped instead, nobody reads this.
                rows[index] = rowFor(Error{phrase("there is not enough memory")});
            }
            rows[index].fields["file"] = paths[index];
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

std::vector<QStringList> briefTableOf(const std::vector<Row> &rows, const Columns &columns)
{
    std::vector<QStringList> table = tableOf(rows, columns);
    const auto body = std::span(table).subspan(1);
    QString folder = body.empty() ? QString() : body.front().front();
    do {
        folder.truncate(folder.chopped(folder.isEmpty() ? 0 : 1).lastIndexOf(u'/') + 1);
    } while (!std::ranges::all_of(
        body, [&folder](const QStringList &row) { return row.front().startsWith(folder); }));
    for (QStringList &row : body) {
        row.front().remove(0, folder.size());
    }
    return table;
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

Result<QJsonObject> checkLog(const PuzzlePtr &grid, const QString &path,
                             const std::stop_token &stop)
{
    const auto text = readTextFile(path);
    const auto puzzle = text ? playVisits(grid, {sourceName(path), *text}) : text.error();
    if (!puzzle) {
        return puzzle.error();
    }
    return solve(**puzzle, {.stop = stop}).fields();
}

Row rowFor(const Result<QJsonObject> &checked)
{
    return {checked ? *checked
                    : QJsonObject{{"verdict", "error"}, {"message", checked.error().cause}}};
}

Columns logColumns()
{
    return {{"file", phrase("File")},           {"verdict", phrase("Verdict")},
            {"line", phrase("Line")},           {"visited", phrase("Visited")},
            {"skipped", phrase("Passed over")}, {"mistake", phrase("Mistake")},
            {"message", phrase("Why")}};
}

} // namespace gridstep
