#include "core/grid/random.h"
#include "core/kit/grid_reader.h"
#include "core/kit/puzzle.h"
#include "core/lessons/galaxies/sky.h"

namespace gridstep::galaxies {

Method pairs();
Method copy();
Method sweep();
Method offByOne();
Grading grading();

namespace {

constexpr std::array Table{
    Tile{".", Role::Ground},
    Tile{"#",
         Role::Mover,
         "galaxy",
         "galaxy",
         {"galaxy", "Add or remove a galaxy", "Click a cell to add or remove a galaxy"},
         true},
};
constexpr TileSet Tiles{Table, "use . and #, or name the galaxies' characters with --pieces",
                        limits::MapCells};

/// The plain form has the factor after the size.
Failure readUniverse(Input &input)
{
    static const QRegularExpression header(R"(^\s*\d+ +\d+ +(\d+)\s*\n\s*[.#])");
    const QString whole = input.text;
    if (const auto match = header.match(whole.left(100)); match.hasMatch()) {
        const auto factor = normalise(Factor, match.captured(1));
        if (!factor) {
            return Error{phrase("factor: %1", factor.error().cause), 1, match.capturedStart(1) + 1};
        }
        input.implied.set(Factor.id, *factor);
        input.text.remove(match.capturedStart(1), match.capturedLength(1));
    }
    Failure failure = readTiles(input, Tiles);
    input.text = whole;
    return failure;
}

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

Scene drawExercise(const Scene &choices, Random &random)
{
    Scene scene;
    scene.options.set(Factor, choices.options.has(Factor.id) ? choices.options[Factor]
                                                             : random.between(2, 5));
    scene.input = Input{.text = scattered(7, 5, 4, 0, random)};
    return scene;
}

Exercise exercise(const Moment &end, const Outcome &outcome)
{
    const auto &universe = dynamic_cast<const Universe &>(*end.puzzle().problem());
    Picture blank = end.puzzle().board();
    blank.extent = blank.bounds;
    blank.rays.clear();
    blank.spots.clear();
    Picture solved = blank;
    solved.bands =
        Sky(universe, 0, {})
            .picture({std::ssize(universe.rows.empty), std::ssize(universe.columns.empty)}, {})
            .bands;
    // Every gap should matter, so none may lie along an edge.
    const auto reachesEdges = [](const Lines &lines) {
        return lines.galaxies.front() > 0 && lines.galaxies.back() > 0;
    };
    return {phrase("Every row and every column with no galaxy expands. After that, the distance "
                   "between two galaxies is counted in steps up, down, left and right. What do the "
                   "distances of all pairs add up to?"),
            phrase("Each empty line becomes %1.", universe.factor),
            blank,
            solved,
            phrase("The sum is %1.", grouped(outcome.answer)),
            reachesEdges(universe.rows) && reachesEdges(universe.columns)};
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
        .options = {Factor, Measured, Pieces, KeepSpaces, TrimSpaces, Header},
        .methods = {pairs(), copy(), sweep(), offByOne()},
        .examples = examples(),
        .brushes = {{"measure", "Measure a distance", "Click two galaxies to see their distance"}},
        .legend = {{Role::Current, phrase("being looked at")}, {Role::Gap, phrase("empty line")}},
        .grading = grading(),
        .read = readUniverse,
        .pose = pose,
        .fastest = [](const Options &) { return QString("sweep"); },
        .drawExercise = drawExercise,
        .exercise = exercise,
    };
    return declared;
}

} // namespace gridstep::galaxies
