#include "core/lessons/galaxies/lesson.h"

#include "core/grid/random.h"
#include "core/input/character_grid.h"
#include "core/run/replay.h"

#include <utility>

namespace gridstep::galaxies {
namespace {

/// Scatters galaxies, keeping about one line in `gapEvery` empty.
Grid<char> scattered(Count width, Count height, Count galaxies, Count gapEvery, Random &random)
{
    Grid<char> grid(width, height, '.');
    std::vector<bool> isKeptEmpty;
    isKeptEmpty.reserve(width + height);
    for (Count line = 0; line < width + height; ++line) {
        isKeptEmpty.push_back(gapEvery > 0 && random.below(gapEvery) == 0);
    }
    while (galaxies > 0) {
        const Cell cell = random.cellIn(grid.box());
        if (!isKeptEmpty[cell.x] && !isKeptEmpty[width + cell.y]
            && std::exchange(grid[cell], '#') == '.') {
            --galaxies;
        }
    }
    return grid;
}

} // namespace

std::vector<Example> examples()
{
    const QString seven = ".#......#..\n...........\n....#......\n#..........\n...........\n......."
                          "#...\n...#......#\n";
    Random random(11);
    return {
        {.id = "seven", .label = phrase("Seven galaxies"), .text = seven},
        {.id = "tiny", .label = phrase("Three galaxies"), .text = "#..#\n....\n.#..\n"},
        {.id = "old",
         .label = phrase("A million times"),
         .text = seven,
         .options = {{"factor", "1000000"}}},
        {.id = "cluster",
         .label = phrase("Cluster"),
         .text = gridText(scattered(36, 22, 40, 7, random))},
        {.id = "full",
         .label = phrase("Full size"),
         .text = gridText(scattered(140, 140, 440, 16, random))},
    };
}

std::optional<Exercise> exercise(const Scene &wishes, Random &random)
{
    const Count factor =
        wishes.options.has("factor") ? wishes.options.integer("factor") : random.between(2, 5);
    Scene scene{.lesson = lesson().id,
                .input = Input{phrase("Exercise"), gridText(scattered(7, 5, 4, 0, random))}};
    scene.options.setNumbers("factor", {factor});
    const auto puzzle = prepare(lesson(), scene);
    if (!puzzle) {
        return std::nullopt;
    }

    // Every gap should matter, so none may lie along an edge.
    Replay replay = Replay::record(*puzzle);
    const Outcome outcome = replay.outcome().value_or(Outcome{});
    const QJsonObject fields = outcome.fields();
    const QJsonArray rows = fields["emptyRows"].toArray();
    const QJsonArray columns = fields["emptyColumns"].toArray();
    if (rows.contains(0) || rows.contains(4) || columns.contains(0) || columns.contains(6)) {
        return std::nullopt;
    }

    QStringList distances;
    Count scanned = 0;
    for (Count step = 0; step <= replay.lastStep(); ++step) {
        const std::string_view event = replay.trace().kindOf(replay.trace().step(step)).name;
        scanned = event == "column" ? step : scanned;
        if (event == "pair") {
            const Frame frame = replay.frameAt(step);
            distances << phrase("%1: %2", QString(frame.variables[0].value).replace(", ", "–"),
                                frame.variables[1].value);
        }
    }
    Picture solved = replay.frameAt(scanned).picture;
    solved.bands.pop_back();
    const QString task = phrase("Every row and every column with no galaxy becomes %1 rows or "
                                "columns. After that, find the distance "
                                "between each of the six pairs of galaxies, in steps up, down, "
                                "left and right. What do they add up to?",
                                factor);
    return Exercise{
        scene, task, (*puzzle)->board(), solved,
        phrase("The sum is %1. Pairs: %2.", grouped(outcome.answer), distances.join("; "))};
}

} // namespace gridstep::galaxies
