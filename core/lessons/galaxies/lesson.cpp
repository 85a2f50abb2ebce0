#include "core/grid/random.h"
#include "core/kit/prepare.h"
#include "core/lessons/galaxies/sky.h"

namespace gridstep::galaxies {

Method pairs();
Method copy();
Method sweep();
Method offByOne();
const Lesson &lesson();

namespace {

constexpr std::array Table{
    Tile{".", Role::Ground},
    Tile{"#",
         Role::Mover,
         "galaxy",
         words("galaxy"),
         {"galaxy", words("Add or remove"), words("Click a cell to add or remove a galaxy")},
         true},
};
constexpr TileSet Tiles{Table, words("use . for an empty cell and # for a galaxy"),
                        limits::MapCells};

/// Scatters galaxies, keeping about one line in `gapEvery` empty.
QString scattered(Count width, Count height, Count galaxies, Count gapEvery, Random &random)
{
    TileCells cells(width, height);
    std::vector<bool> isKeptEmpty(width + height);
    std::generate(isKeptEmpty.begin(), isKeptEmpty.end(),
                  [&] { return gapEvery > 0 && random.below(gapEvery) == 0; });
    while (galaxies > 0) {
        const Cell cell = random.cellIn(cells.box());
        if (!isKeptEmpty[cell.x] && !isKeptEmpty[width + cell.y]
            && std::exchange(cells[cell], 1) == 0) {
            --galaxies;
        }
    }
    return TileGrid(Tiles, cells).text({});
}

std::vector<Example> examples()
{
    const QString seven = ".#......#..\n...........\n....#......\n#..........\n...........\n......."
                          "#...\n...#......#\n";
    Random random(11);
    return {
        {"seven", phrase("Seven galaxies"), seven},
        {"tiny", phrase("Three galaxies"), "#..#\n....\n.#..\n"},
        {"old", phrase("A million times"), seven, {{"factor", "1000000"}}},
        {"cluster", phrase("Cluster"), scattered(36, 22, 40, 7, random)},
        {"full", phrase("Full size"), scattered(140, 140, 440, 16, random)},
    };
}

Result<ProblemPtr> pose(Setup setup)
{
    const auto universe = std::make_shared<Universe>(std::move(setup));
    if (const Count picked = std::ranges::max(universe->options()[Measured]);
        picked > universe->size()) {
        return Error{
            phrase("pair: there is no galaxy %1, as the input has %2", picked, universe->size())};
    }
    return ProblemPtr(universe);
}

std::optional<Exercise> exercise(const Scene &choices, Random &random)
{
    const Count factor =
        choices.options.has(Factor.id) ? choices.options[Factor] : random.between(2, 5);
    Scene scene{.lesson = lesson().id,
                .input = Input{phrase("Exercise"), scattered(7, 5, 4, 0, random)}};
    scene.options.set(Factor, factor);
    const PuzzlePtr puzzle = *prepare(lesson(), scene);
    const auto &universe = dynamic_cast<const Universe &>(*puzzle->problem());

    // Every gap should matter, so none may lie along an edge.
    for (const Lines *lines : {&universe.rows, &universe.columns}) {
        if (lines->galaxies.front() == 0 || lines->galaxies.back() == 0) {
            return std::nullopt;
        }
    }
    QStringList distances;
    for (Count a = 0; a < universe.size(); ++a) {
        for (Count b = a + 1; b < universe.size(); ++b) {
            distances << phrase("%1–%2: %3", a + 1, b + 1, universe.distance(a, b, factor - 1));
        }
    }
    Picture solved = puzzle->board();
    solved.bands =
        Sky(universe, 0, {})
            .picture({std::ssize(universe.rows.empty), std::ssize(universe.columns.empty)}, {})
            .bands;
    const QString task =
        phrase("Every row and every column with no galaxy becomes %1 rows or columns. After that, "
               "find the distance between each of the six pairs of galaxies, in steps up, down, "
               "left and right. What do they add up to?",
               factor);
    return Exercise{
        scene, task, puzzle->board(), solved,
        phrase("The sum is %1. Pairs: %2.", grouped(solve(*puzzle).answer), distances.join("; "))};
}

} // namespace

const Lesson &lesson()
{
    static const Lesson declared{
        .id = "galaxies",
        .title = phrase("Galaxies"),
        .question = phrase("When every empty row and column expands, what do the distances between "
                           "all pairs of galaxies add up to?"),
        .answerName = phrase("sum of distances"),
        .tiles = &Tiles,
        .options = {Factor, Measured},
        .methods = {pairs(), copy(), sweep(), offByOne()},
        .examples = examples(),
        .brushes = {{"measure", words("Measure"),
                     words("Click two galaxies to see their distance")}},
        .legend = {{Role::Current, phrase("being looked at")}, {Role::Gap, phrase("empty line")}},
        .pose = pose,
        .fastest = [](const Options &) { return QString("sweep"); },
        .exercise = exercise,
    };
    return declared;
}

} // namespace gridstep::galaxies
