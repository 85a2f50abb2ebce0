#include "core/grid/random.h"
#include "core/kit/puzzle.h"
#include "core/lessons/maze/search.h"

namespace gridstep::maze {

Method breadthFirst();
Method depthFirst();
Method dijkstra();
Method aStar();
Method greedy();
Method bidirectional();
Method jumpPoints();
Grading grading();

namespace {

enum class Generator : std::uint8_t { Backtracker, Scatter };
constexpr std::array GeneratorChoices{Choice{"backtracker", "Perfect maze"},
                                      Choice{"scatter", "Random walls"}};
constexpr OptionOf<Generator>
    Generate("generate", "Kind of new grid", "make a new maze",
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
        setup.scene.options.remove(Costs.id);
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
    auto scenario = readScenario(options[ScenarioFile], *setup.scene.input, setup.notices);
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
               || !input.dialect.isEmpty());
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

Scene drawExercise(const Scene &choices, Random &random)
{
    const bool countsCosts = !QStringList{"bfs", "dfs"}.contains(choices.methods.front());
    TileCells cells(6, 5);
    for (Count tile = 0; tile < 9; ++tile) {
        cells[random.cellIn(cells.box())] = countsCosts && tile < 4 ? Costly : Wall;
    }
    const Cell start = random.cellIn(Box::ofSize(2, 5));
    const Cell goal = random.cellIn({{3, 0}, {5, 4}});
    Scene scene{.input = mazeOf({}, cells, start, goal)};
    scene.options.set(Order.id, choices.options.text(Order.id));
    return scene;
}

Exercise exercise(const Moment &end, const Outcome &outcome)
{
    const auto &maze = dynamic_cast<const Maze &>(*end.puzzle().problem());
    Picture solved = end.puzzle().board();
    solved.tokens.clear();
    end.numberCells(solved);
    std::vector<Cell> path;
    for (const QJsonValue cell : outcome.fields()["path"].toArray()) {
        path.push_back({cell[0].toInteger(), cell[1].toInteger()});
        solved.spots.push_back({path.back(), Role::Path});
    }
    const Count taken = end[Expanded];
    const Cell apart = maze.goal.value_or(Cell{}) - maze.start.value_or(Cell{});
    QStringList task;
    if (maze.hasNumbers) {
        task << phrase("A move into a cell with a number costs that number.");
    }
    if (maze.hasDiagonals) {
        task << phrase("A diagonal move costs √2 times as much, and may not cut a corner.");
    }
    const bool isGreedy = end.puzzle().method().id == "greedy";
    return {phrase("Search from S to the flag. A move costs 1, or 5 if it enters reeds. Number the "
                   "cells as you take them, with S as 1, and stop at the flag. Draw the path that "
                   "you found. What does it cost?"),
            task.join(u' '),
            end.puzzle().board(),
            solved,
            path.empty() ? phrase("There is no path.")
                         : phrase("The flag is cell %1. The path, in the framed cells, costs %2.",
                                  taken, outcome.answer),
            taken >= (isGreedy ? 9 : 12) && taken <= 20
                && outcome.answer.toLongLong() > std::abs(apart.x) + std::abs(apart.y)};
}

} // namespace

const Lesson &lesson()
{
    static const Lesson declared{
        .id = "maze",
        .title = phrase("Maze"),
        .question = phrase("A move up, down, left or right costs 1. What does the cheapest path "
                           "from S to the flag cost?"),
        .answerName = phrase("path cost"),
        .tiles = &Tiles,
        .options = {MovesAllowed, Guide, Weight, Order, Numbered, StartAt, GoalAt, ScenarioFile,
                    ProblemNumber, Walls, Ends, Costs, KeepSpaces, TrimSpaces, Header, AsDrawn,
                    OwnKey},
        .actions = {{Size,
                     [](Setup &setup) {
                         return setup.options.has(Generate.id) ? Failure() : build(setup);
                     }},
                    {Generate, build, true}},
        .methods = {breadthFirst(), depthFirst(), dijkstra(), aStar(), greedy(), bidirectional(),
                    jumpPoints()},
        .examples = examples(),
        .brushes = {{"look", "Move the view", "Drag to move the view"}},
        .makerLabel = phrase("Make a new grid"),
        .pictureIsAnswer = true,
        .grading = grading(),
        .read = readMaze,
        .pose = pose,
        .fastest = [](const Options &) { return QString("astar"); },
        .recognises = recognises,
        .drawExercise = drawExercise,
        .exercise = exercise,
    };
    return declared;
}

} // namespace gridstep::maze
