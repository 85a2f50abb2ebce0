#include "core/grid/random.h"
#include "core/input/character_grid.h"
#include "core/kit/frontier.h"
#include "core/kit/prepare.h"
#include "core/lessons/maze/maze.h"
#include "core/run/replay.h"
#include "core/text/direction_names.h"

namespace gridstep::maze {

Method breadthFirst();
Method depthFirst();
Method dijkstra();
Method aStar();
Method greedy();
const Lesson &lesson();

namespace {

enum class Generator : std::uint8_t { Backtracker, Scatter };
constexpr std::array GeneratorChoices{Choice{"backtracker", words("Perfect maze")},
                                      Choice{"scatter", words("Random walls")}};
constexpr OptionOf<Generator>
    Generate("generate", words("Kind"), words("make a new maze"),
             {.choices = GeneratorChoices, .placement = Placement::Maker, .tiedToInput = true});

GridSize sizeOf(const Input &input)
{
    return {gridOf(input)->cells.height(), gridOf(input)->cells.width()};
}

/// Generates or resizes: with both asked for, they are one action.
Failure build(Setup &setup)
{
    std::optional<Input> &input = setup.scene.input;
    const auto generator = setup.options.find(Generate);
    if (input && !generator) {
        return resize(setup, setup.options[Size]);
    }
    const GridSize size =
        setup.options.find(Size).value_or(input ? sizeOf(*input) : GridSize{21, 37});
    if (Failure failure = checkGridSize(size.columns, size.rows, Tiles.mostCells)) {
        return failure;
    }
    if (generator == Generator::Backtracker && std::min(size.rows, size.columns) < 3) {
        return Error{phrase("size: a perfect maze needs 3 rows and 3 columns or more")};
    }
    if (input) {
        setup.scene.options.remove(StartAt.id);
        setup.scene.options.remove(GoalAt.id);
    }
    Random random(setup.options[Seed]);
    input = generator ? (generator == Generator::Scatter ? scatter : backtracker)(size, random)
                      : mazeOf(phrase("New maze"), {size.columns, size.rows}, {0, 0},
                               {size.columns - 1, size.rows - 1});
    // A text cannot show both ends in one cell.
    if (const Cell goal = input->implied[GoalAt];
        goal == input->implied[StartAt] && !setup.scene.options.has(GoalAt.id)) {
        setup.scene.options.set(GoalAt, goal);
    }
    return std::nullopt;
}

Result<Scenario> scenarioOf(Setup &setup)
{
    Options &options = setup.options;
    if (!options.has(ScenarioFile.id)) {
        return options.has(ProblemNumber.id)
                   ? Error{phrase(
                         "problem: there is no scenario to take it from; give one with --scen")}
                   : Result(Scenario{});
    }
    auto scenario =
        readScenario(options[ScenarioFile], gridOf(*setup.scene.input)->cells.box(), setup.notices);
    if (!scenario) {
        return scenario.error().in(ScenarioFile.id);
    }
    const Count chosen = options.find(ProblemNumber).value_or(setup.wantsSteps ? 1 : 0);
    if (chosen > std::ssize(*scenario)) {
        return Error{phrase("problem: the scenario has only %1", std::ssize(*scenario))};
    }
    if (chosen > 0) {
        options.set(ProblemNumber, chosen);
        options.set(StartAt,
                    setup.scene.options.find(StartAt).value_or((*scenario)[chosen - 1].start));
        options.set(GoalAt,
                    setup.scene.options.find(GoalAt).value_or((*scenario)[chosen - 1].goal));
    }
    return scenario;
}

Result<ProblemPtr> pose(Setup setup)
{
    auto scenario = scenarioOf(setup);
    if (const Failure failure = scenario ? Maze::check(setup) : scenario.error()) {
        return *failure;
    }
    if (!scenario->empty()) {
        setup.unfinished.reset();
    }
    setup.options.fillFrom({{MovesAllowed.id, "4"}});
    return ProblemPtr(std::make_shared<Maze>(std::move(setup), std::move(*scenario)));
}

bool recognises(const QString &text)
{
    Input input{.text = text};
    return !readMaze(input)
           && ((input.implied.has(StartAt.id) && input.implied.has(GoalAt.id))
               || (input.dialect != phrase("plain") && input.dialect != phrase("numbers")));
}

std::vector<Example> examples()
{
    return {
        {"detour", phrase("A detour"),
         "..............\n....#####.....\n........#.....\n..S.....#..E..\n........#.....\n...######"
         ".##..\n..........#...\n..............\n"},
        {"tiny", phrase("Tiny"), "S.#..\n..#..\n....E\n"},
        {.id = "swamp",
         .label = phrase("The swamp"),
         .text = "..............\n.....~~~~.....\n....~~~~~~....\n.S..~~~~~~..E.\n....~~~~~~....\n."
                 "...#~~~~#....\n....######....\n..............\n",
         .method = "dijkstra"},
        {"shut", phrase("No way in"), ".........\n.S...###.\n.....#E#.\n.....###.\n.........\n"},
        {"empty", phrase("Open ground"), {}, {{"size", "12x20"}}},
        {"hedges",
         phrase("Hedge maze"),
         {},
         {{"generate", "backtracker"}, {"size", "21x37"}, {"seed", "3"}}},
        {"rocks",
         phrase("Rocks"),
         {},
         {{"generate", "scatter"}, {"size", "40x70"}, {"seed", "2"}, {"moves", "8"}},
         "astar"},
        {"large",
         phrase("512 × 512"),
         {},
         {{"generate", "scatter"}, {"size", "512x512"}, {"seed", "1"}}},
    };
}

std::optional<Exercise> exercise(const Scene &choices, Random &random)
{
    const bool usesStack = choices.methods.value(0) == "dfs";
    TileCells cells(6, 5);
    for (Count wall = 0; wall < 9; ++wall) {
        cells[random.cellIn(cells.box())] = Wall;
    }
    const Cell start = random.cellIn(Box::ofSize(2, 5));
    const Cell goal = random.cellIn({{3, 0}, {5, 4}});
    Scene scene{.lesson = lesson().id,
                .input = mazeOf(phrase("Exercise"), cells, start, goal),
                .methods = {usesStack ? "dfs" : "bfs"}};
    scene.options.set(Order.id, choices.options.text(Order.id));
    const PuzzlePtr puzzle = *prepare(lesson(), scene);
    const Replay replay = Replay::record(puzzle);
    Picture solved = puzzle->board();
    solved.tokens.clear();
    const Count taken = numberInOrder(solved, replay.trace(), "pop");
    const Count moves = replay.outcome().value_or(Outcome{}).answer.toLongLong();
    if (taken < 12 || taken > 20
        || moves <= std::abs(goal.x - start.x) + std::abs(goal.y - start.y)) {
        return std::nullopt;
    }
    const QString how = usesStack
                            ? phrase("Use a stack. Take the top cell, dropping it if it has a "
                                     "number; stack its open neighbours that have no number.")
                            : phrase("Use a queue. Take the front cell, and add its open "
                                     "neighbours that have never been in the queue.");
    const QString task = phrase(
        "Search from S to the flag. %1 Try them in the order %2. Number the cells as you take "
        "them, with S as 1, and stop at the flag. How many moves has the path that you found?",
        how, namesOf(scene.options.find(Order).value_or(usualOrder(false))));
    return Exercise{scene, task, puzzle->board(), solved,
                    phrase("The flag is cell %1, and the path has %2 moves.", taken, moves)};
}

} // namespace

const Lesson &lesson()
{
    static const Lesson declared{
        .id = "maze",
        .title = phrase("Maze"),
        .question = phrase("What does the cheapest path from the start to the goal cost?"),
        .answerName = phrase("path cost"),
        .tiles = &Tiles,
        .options = {MovesAllowed, Guide, Weight, Order, StartAt, GoalAt, ScenarioFile,
                    ProblemNumber},
        .actions = {{Size,
                     [](Setup &setup) {
                         return setup.options.has(Generate.id) ? Failure() : build(setup);
                     }},
                    {Generate, build, true}},
        .methods = {breadthFirst(), depthFirst(), dijkstra(), aStar(), greedy()},
        .examples = examples(),
        .brushes = {{"look", words("Pan"), words("Drag to move the view")}},
        .makerLabel = phrase("Generate"),
        .read = readMaze,
        .pose = pose,
        .fastest = [](const Options &) { return QString("astar"); },
        .recognises = recognises,
        .exercise = exercise,
    };
    return declared;
}

} // namespace gridstep::maze
