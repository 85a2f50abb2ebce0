#include "core/catalog/class_report.h"

#include "core/catalog/registry.h"
#include "core/check/visits_puzzle.h"
#include "core/input/files.h"
#include "core/text/phrase.h"

namespace gridstep {

Result<PuzzlePtr> gridToCheck(Scene scene)
{
    scene.visits.reset();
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

QJsonObject rowFor(const QString &path, const Result<QJsonObject> &checked)
{
    QJsonObject row =
        checked ? *checked : QJsonObject{{"verdict", "error"}, {"message", checked.error().cause}};
    row["file"] = path;
    return row;
}

} // namespace gridstep
