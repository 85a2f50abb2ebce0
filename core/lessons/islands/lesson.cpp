#include "core/grid/random.h"
#include "core/kit/grid_reader.h"
#include "core/kit/puzzle.h"
#include "core/lessons/islands/sea.h"

namespace gridstep::islands {

Method recursive();
Method stackFill();
Method queueFill();
Method unionFind();
Method runs();
Method unmarked();
Grading grading();

namespace {

enum class Generator : std::uint8_t { Coasts, Speckle };
constexpr std::array GeneratorChoices{Choice{"coasts", "Coastlines"}, Choice{"speckle", "Speckle"}};
constexpr OptionOf<Generator>
    Generate("generate", "Kind of new grid", "make a new picture",
             {.choices = GeneratorChoices, .placement = Placement::Maker, .tiedToInput = true});

Failure resizeSea(Setup &setup)
{
    return resizeOrMake(setup, phrase("New picture"), {16, 26});
}

/// Heights are drawn at the corners of large squares, and of smaller ones, and blended between.
TileCells coasts(const Box &box, Random &random)
{
    Grid<std::int16_t> heights(box.width(), box.height());
    for (Count side = std::clamp<Count>(box.height() / 5, 3, 48), weight = 8;
         side > 1 && weight > 0; side /= 2, weight /= 2) {
        Grid<Count> corners(box.width() / side + 2, box.height() / side + 2);
        for (const Cell corner : corners.box()) {
            corners[corner] = random.between(-120, 100) * weight;
        }
        for (const Cell cell : box) {
            const auto blendAt = [&](Coordinate y) {
                return corners[{cell.x / side, y}] * (side - cell.x % side)
                       + corners[{cell.x / side + 1, y}] * (cell.x % side);
            };
            const Count sum = blendAt(cell.y / side) * (side - cell.y % side)
                              + blendAt(cell.y / side + 1) * (cell.y % side);
            heights[cell] = std::int16_t(heights[cell] + sum / (side * side));
        }
    }
    return heights.converted([](std::int16_t height) { return std::uint8_t(height > 60 ? 1 : 0); });
}

Failure generate(Setup &setup)
{
    if (Failure failure = resizeSea(setup)) {
        return failure;
    }
    Random random(setup.options[Seed]);
    const TileCells &old = gridOf(*setup.scene.input)->cells;
    setup.scene.input = inputOf(phrase("New picture"), Tiles,
                                setup.options[Generate] == Generator::Coasts
                                    ? coasts(old.box(), random)
                                    : old.converted([&random](std::uint8_t) {
                                          return std::uint8_t(random.below(100) < 45 ? 1 : 0);
                                      }));
    return std::nullopt;
}

std::vector<Example> examples()
{
    const auto made = [](const char *kind, const char *size, const char *seed) {
        return Options{{Generate.id, kind}, {Size.id, size}, {Seed.id, seed}};
    };
    return {
        {"four", phrase("Four islands"),
         "..####....##\n.##.##...###\n.#####....#.\n...#........\n........###.\n##......#.#.\n.#..."
         "...###.\n"},
        {"tiny", phrase("Tiny"), "##.\n#..\n..#\n"},
        {"corners", phrase("Corners"), "#.#..##\n.#...#.\n#.#.#..\n...#..#\n##....#\n"},
        {"comb",
         phrase("A comb"),
         "#.#.#.#.\n#.#.#.#.\n###.###.\n..#.#...\n..###..#\n",
         {},
         "union-find"},
        {"colours", phrase("Colours"),
         "AAABBB..CC\nACABDB..CC\nAAABBBDD..\n..CC..DDAA\nBBCC.BBBAA\n"},
        {"empty", phrase("Open sea"), {}, {{Size.id, "10x16"}}},
        {"coasts", phrase("Archipelago"), {}, made("coasts", "40x70", "3")},
        {"large", phrase("An ocean"), {}, made("coasts", "600x1000", "1")},
    };
}

Scene drawExercise(const Scene &choices, Random &random)
{
    Scene scene{.options = {{Generate.id, "speckle"}, {Size.id, "5x7"}}};
    scene.options.set(Seed, random.below(1'000'000));
    for (const char *kept : {MovesAllowed.id, Order.id}) {
        scene.options.set(kept, choices.options.text(kept));
    }
    return scene;
}

Exercise exercise(const Moment &end, const Outcome &outcome)
{
    const auto &sea = dynamic_cast<const Sea &>(*end.puzzle().problem());
    Picture solved = end.puzzle().board();
    if (*end.puzzle().script().reaching != '\0') {
        end.numberCells(solved);
    }
    const Count islands = outcome.answer.toLongLong();
    const Count land = std::ranges::count(sea.cells().values(), 1);
    return {phrase("Shaded cells are land. Find the islands in reading order: along the top row "
                   "first. How many are there?"),
            sea.bucket || sea.hasDiagonals ? sea.setup().question : QString(),
            end.puzzle().board(),
            solved,
            (QStringList{plural("There are %n islands.", "There is %n island.", islands)}
             + outcome.details)
                .join(u' '),
            islands >= (sea.hasDiagonals ? 2 : 3) && islands <= 5 && land >= 13 && land <= 17};
}

} // namespace

const Lesson &lesson()
{
    static const Lesson declared{
        .id = "islands",
        .title = phrase("Islands"),
        .question =
            phrase("How many islands are there? Like cells that share a side belong together."),
        .answerName = phrase("islands"),
        .tiles = &Tiles,
        .options = {MovesAllowed, Bucket, Order, Depth, Numbered, Pieces, LandAbove, KeepSpaces,
                    TrimSpaces, Header, OwnKey},
        .actions = {{Size, resizeSea}, {Generate, generate, true}},
        .methods = {recursive(), stackFill(), queueFill(), unionFind(), runs(), unmarked()},
        .examples = examples(),
        .brushes = {{Bucket.id, "Fill one patch", "Click a cell to fill its patch alone",
                     "All islands"},
                    {"look", "Move the view", "Drag to move the view"}},
        .makerLabel = phrase("Make a new grid"),
        .pictureIsAnswer = true,
        .grading = grading(),
        .read = readSea,
        .pose = posed<Sea>,
        .fastest =
            [](const Options &options) {
                if (options.has(Depth.id)) {
                    return QString("recursive");
                }
                return QString(options.has(Bucket.id) ? "stack" : "runs");
            },
        .recognises = [](const QString &) { return false; }, // Any grid at all could be one.
        .drawExercise = drawExercise,
        .exercise = exercise,
    };
    return declared;
}

} // namespace gridstep::islands
