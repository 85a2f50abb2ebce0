#include "core/grid/random.h"
#include "core/kit/calls.h"
#include "core/kit/grid_reader.h"
#include "core/kit/puzzle.h"
#include "core/lessons/trails/numbers.h"

namespace gridstep::trails {

Method table();
Method memo();
Method recursive();
Method greedy();
Grading grading();

namespace {

enum class Generator : std::uint8_t { Costs, Rocks };
constexpr std::array GeneratorChoices{Choice{"costs", "Costs from 1 to 9"},
                                      Choice{"rocks", "Costs and rocks"}};
constexpr OptionOf<Generator>
    Generate("generate", "Kind of new grid", "make a new grid",
             {.choices = GeneratorChoices, .placement = Placement::Maker, .tiedToInput = true});

Failure resizeHill(Setup &setup)
{
    return resizeOrMake(setup, phrase("New grid"), {6, 9});
}

Failure generate(Setup &setup)
{
    if (Failure failure = resizeHill(setup)) {
        return failure;
    }
    Random random(setup.options[Seed]);
    const Count rocks = setup.options[Generate] == Generator::Rocks ? 12 : 0;
    TileCells cells = gridOf(*setup.scene.input)->cells.converted([&](std::uint8_t) {
        const Count cost = random.between(1, 9);
        const auto open = std::uint8_t(cost == 1 ? Count{One} : cost);
        return random.below(100) < rocks ? std::uint8_t(Rock) : open;
    });
    for (const Cell end : {cells.box().low, cells.box().high}) {
        cells[end] = cells[end] == Rock ? std::uint8_t(One) : cells[end];
    }
    setup.scene.input = inputOf(phrase("New grid"), Tiles, std::move(cells));
    return std::nullopt;
}

std::vector<Example> examples()
{
    const auto made = [](const char *kind, const char *size, const char *seed) {
        return Options{{Generate.id, kind}, {Size.id, size}, {Seed.id, seed}};
    };
    return {
        {"valley", phrase("A false start"), "11285\n3#794\n21368\n95121\n"},
        {"tiny", phrase("Tiny"), "131\n152\n421\n"},
        {"rocks", phrase("Rocks"), "2113#51\n4#21173\n1316#12\n72#1391\n18211#3\n#531421\n"},
        {"shut", phrase("No route"), "121#\n31#2\n1#41\n#113\n"},
        {"streets", phrase("Count the routes"), {}, {{Size.id, "6x7"}, {Asked.id, "routes"}}},
        {"hillside", phrase("Hillside"), {}, made("rocks", "14x22", "2")},
        {"forty", phrase("Many routes"), {}, {{Size.id, "40x40"}, {Asked.id, "routes"}}, "table"},
        {"large", phrase("A mountain"), {}, made("costs", "500x800", "1"), "table"},
    };
}

Scene drawExercise(const Scene &choices, Random &random)
{
    const QString method = choices.methods.front();
    const QString size = method == "memo" ? "4x4" : "3x4";
    Scene scene{.options = {{Generate.id, "rocks"}, {Size.id, method == "table" ? "5x6" : size}}};
    scene.options.set(Seed, random.below(1'000'000));
    scene.options.set(Asked.id, choices.options.text(Asked.id));
    return scene;
}

Exercise exercise(const Moment &end, const Outcome &outcome)
{
    const auto &hill = dynamic_cast<const Hill &>(*end.puzzle().problem());
    Picture blank = end.puzzle().board();
    blank.ground =
        groundOf([&hill](Cell cell) { return hill.isOpen(cell) ? Role::Ground : Role::Blocked; });
    Frame solved{.picture = blank};
    showNumbers(hill, end, hill.box().area(), solved);
    if (blank.text) {
        blank.text = [usual = blank.text](Cell cell, bool roomy) {
            return roomy ? CellText{{}, usual(cell, roomy).middle} : usual(cell, roomy);
        };
    }
    QString answer = hill.countsRoutes
                         ? phrase("The number of routes is %1.", grouped(outcome.answer))
                         : phrase("The least cost is: %1.", grouped(outcome.answer));
    if (const Count calls = end.addedTo(Calls); calls > 0) {
        answer += u' ' + plural("It takes %n calls.", "It takes %n call.", calls);
    }
    return {hill.countsRoutes
                ? hill.setup().question + u' '
                      + phrase("Write in each cell how many routes end there.")
                : hill.setup().question + u' '
                      + phrase("Write in each cell the least cost of a route that ends there."),
            {},
            blank,
            solved.picture,
            answer,
            end[Entries](hill.goal).hasRoute && hill.cells().holds(Rock)
                && outcome.fields()["routes"].toString().toLongLong() > 2};
}

} // namespace

const Lesson &lesson()
{
    static const Lesson declared{
        .id = "trails",
        .title = phrase("Trails"),
        .question = phrase("A route goes right and down, corner to corner, and pays for each cell. "
                           "What does the cheapest cost?"),
        .answerName = phrase("least cost"),
        .tiles = &Tiles,
        .options = {Asked, Depth, Walls, Header, KeepSpaces, TrimSpaces, OwnKey},
        .actions = {{Size, resizeHill}, {Generate, generate, true}},
        .methods = {table(), memo(), recursive(), greedy()},
        .examples = examples(),
        .brushes = {Typing, {"look", "Move the view", "Drag to move the view"}},
        .makerLabel = phrase("Make a new grid"),
        .pictureIsAnswer = true,
        .grading = grading(),
        .read = readHill,
        .pose = posed<Hill>,
        .fastest =
            [](const Options &options) {
                return QString(options.has(Depth.id) ? "memo" : "table");
            },
        .recognises =
            [](const QString &) { return false; }, // A grid of numbers is as likely a maze.
        .drawExercise = drawExercise,
        .exercise = exercise,
    };
    return declared;
}

} // namespace gridstep::trails
