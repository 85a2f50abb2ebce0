#include "core/lessons/maze/lesson.h"

#include "core/grid/random.h"
#include "core/input/character_grid.h"
#include "core/input/limits.h"
#include "core/lessons/maze/generators.h"
#include "core/lessons/maze/maze_puzzle.h"
#include "core/lessons/maze/reader.h"
#include "core/text/phrase.h"

namespace gridstep::maze {
namespace {

std::vector<Option> options()
{
    return {
        {.id = "moves",
         .label = phrase("Moves"),
         .help = phrase("4, or 8 with diagonals (4; 8 for a Moving AI map)"),
         .kind = OptionKind::Choice,
         .choices = {{"4", "4"}, {"8", "8"}}},
        {.id = "size",
         .label = phrase("Size"),
         .help = phrase("rows by columns"),
         .kind = OptionKind::Size,
         .shape = "RxC",
         .tiedToInput = true,
         .startsEmpty = true},
        {.id = "heuristic",
         .label = phrase("Heuristic"),
         .help =
             phrase("the guess that guides astar and greedy (manhattan for 4 moves, octile for 8)"),
         .kind = OptionKind::Choice,
         .choices = {{"manhattan", phrase("Manhattan")},
                     {"octile", phrase("Octile")},
                     {"euclidean", phrase("Euclidean")},
                     {"zero", phrase("Zero")}},
         .placement = Placement::More},
        {.id = "weight",
         .label = phrase("Weight"),
         .help = phrase("what astar multiplies its heuristic by"),
         .kind = OptionKind::Decimal,
         .shape = "W",
         .fallback = "1",
         .least = 0,
         .most = 1000,
         .placement = Placement::More},
        {.id = "start",
         .label = phrase("Start"),
         .help = phrase("where the path begins"),
         .kind = OptionKind::Pair,
         .shape = "X,Y",
         .placement = Placement::More,
         .tiedToInput = true},
        {.id = "goal",
         .label = phrase("Goal"),
         .help = phrase("where the path ends"),
         .kind = OptionKind::Pair,
         .shape = "X,Y",
         .placement = Placement::More,
         .tiedToInput = true},
        {.id = "generate",
         .label = phrase("Kind"),
         .help = phrase("make a new maze"),
         .kind = OptionKind::Choice,
         .choices = {{"backtracker", phrase("Perfect maze")}, {"scatter", phrase("Random walls")}},
         .placement = Placement::Maker,
         .tiedToInput = true,
         .startsEmpty = true,
         .needsSeed = true},
        seedOption(),
        {.id = "scen",
         .label = phrase("Scenario"),
         .help = phrase("solve every problem of a Moving AI scenario file"),
         .kind = OptionKind::File,
         .shape = "FILE",
         .placement = Placement::Hidden,
         .tiedToInput = true,
         .recognises = looksLikeScenario},
        {.id = "problem",
         .label = phrase("Problem"),
         .help = phrase("take only this problem of the scenario, numbered from 1"),
         .shape = "N",
         .least = 1,
         .placement = Placement::Hidden,
         .tiedToInput = true},
    };
}

/// Generates or resizes, as the options ask.
Failure build(Plan &plan, Setup &setup)
{
    const QString generator = setup.options.text("generate");
    std::vector<Count> size = setup.options.numbers("size");
    if (size.empty() && generator.isEmpty()) {
        return std::nullopt;
    }
    if (size.empty()) {
        size = {plan.terrain.height(), plan.terrain.width()};
    }
    if (Failure failure = checkGridSize(size[1], size[0], limits::MapCells)) {
        return failure;
    }
    if (generator == "backtracker" && std::min(size[0], size[1]) < 3) {
        return Error{phrase("size: a perfect maze needs 3 rows and 3 columns or more")};
    }

    const Box box = Box::ofSize(size[1], size[0]);
    Random random(setup.options.integer("seed"));
    if (!generator.isEmpty()) {
        plan = (generator == "scatter" ? scatter : backtracker)(size[1], size[0], random);
    } else if (!setup.scene.input) {
        plan = {{size[1], size[0]}, box.low, box.high};
    } else {
        plan.terrain = plan.terrain.resized(size[1], size[0]);
    }

    // An end that a smaller map would lose moves to its edge.
    for (const auto &[id, end] : {std::pair("start", &plan.start), std::pair("goal", &plan.goal)}) {
        const auto given = setup.scene.input ? setup.options.numbers(id) : std::vector<Count>{};
        if (!given.empty()) {
            setup.options.remove(id);
            setup.scene.options.remove(id);
            if (generator.isEmpty()) {
                *end = Cell{given[0], given[1]};
            }
        }
        if (*end) {
            *end = Cell{std::clamp<Coordinate>((*end)->x, 0, box.high.x),
                        std::clamp<Coordinate>((*end)->y, 0, box.high.y)};
        }
    }
    const bool keepsName = generator.isEmpty() && setup.scene.input;
    setup.scene.input =
        Input{keepsName ? setup.scene.input->name : phrase("New maze"), plainText(plan)};
    if (plan.goal && plan.goal == plan.start && !setup.options.has("goal")) {
        setup.scene.options.setNumbers("goal", {plan.goal->x, plan.goal->y});
    }
    if (plan.usualMoves == 8 && !setup.options.has("moves")) {
        setup.scene.options.set("moves", "8");
    }
    foldIntoInput(setup, {"size", "generate", "seed"});
    return std::nullopt;
}

Failure placeEnd(Plan &plan, std::optional<Cell> &end, const QString &id, Setup &setup)
{
    if (const auto given = setup.options.numbers(id); !given.empty()) {
        end = Cell{given[0], given[1]};
    }
    if (!end) {
        return std::nullopt;
    }
    const Box box = plan.terrain.box();
    if (!box.contains(*end)) {
        return Error{phrase(
            "%1: %2 is off the map, where x is the column, 0 to %3, and y is the row, 0 to %4", id,
            pairText(end->x, end->y), box.high.x, box.high.y)};
    }
    if (plan.terrain[*end] == Terrain::Wall) {
        plan.terrain[*end] = Terrain::Open;
        setup.notices << phrase("The wall at %1 gives way to the %2.", pairText(end->x, end->y),
                                id);
    }
    setup.options.setNumbers(id, {end->x, end->y});
    return std::nullopt;
}

Result<std::vector<Problem>> readProblems(Plan &plan, Setup &setup)
{
    if (!setup.options.has("scen")) {
        if (setup.options.has("problem")) {
            return Error{
                phrase("problem: there is no scenario to take it from; give one with --scen")};
        }
        return std::vector<Problem>{};
    }
    auto problems = readScenario(setup.options.text("scen"), plan.terrain.box(), setup.notices);
    if (!problems) {
        return problems.error().in("scen");
    }
    if (setup.wantsSteps && !setup.options.has("problem")) {
        setup.options.set("problem", "1");
    }
    const Count chosen = setup.options.integer("problem");
    if (chosen > std::ssize(*problems)) {
        return Error{phrase("problem: the scenario has only %1", Count(problems->size()))};
    }
    if (chosen > 0) {
        plan.start = (*problems)[chosen - 1].start;
        plan.goal = (*problems)[chosen - 1].goal;
    }
    return problems;
}

Quest questOf(const Plan &plan, const Setup &setup)
{
    Quest quest{methodOf<MethodId>(setup), plan.start.value_or(Cell{}), plan.goal.value_or(Cell{})};
    if (quest.method >= MethodId::AStar) {
        const QString usual = setup.options.integer("moves") == 8 ? "octile" : "manhattan";
        const QStringList names{"manhattan", "octile", "euclidean", "zero"};
        quest.heuristic = Heuristic(names.indexOf(
            setup.options.has("heuristic") ? setup.options.text("heuristic") : usual));
        quest.weight = setup.options.text("weight").toDouble();
    }
    return quest;
}

Result<PuzzlePtr> read(Setup setup)
{
    const Input input = setup.scene.input.value_or(Input{});
    auto plan = setup.scene.input ? readPlan(input.text, setup.notices) : Plan{.terrain = {37, 21}};
    if (!plan) {
        return plan.error().in(input.name);
    }
    if (const Failure failure = build(*plan, setup)) {
        return *failure;
    }
    auto problems = readProblems(*plan, setup);
    if (!problems) {
        return problems.error();
    }
    Failure failure = placeEnd(*plan, plan->start, "start", setup);
    failure = failure ? failure : placeEnd(*plan, plan->goal, "goal", setup);
    if (failure) {
        return *failure;
    }
    if (problems->empty() && !(plan->start && plan->goal)) {
        const char *missing = plan->start ? "this maze has no goal; give --goal X,Y"
                                          : "this maze has no start; give --start X,Y";
        setup.unfinished =
            Error{phrase(plan->start || plan->goal
                             ? missing
                             : "this maze has no start or goal; give --start X,Y and --goal X,Y")}
                .in(input.name);
    }

    if (!setup.options.has("moves")) {
        setup.options.setNumbers("moves", {plan->usualMoves});
    }
    setup.options.setSize("size", plan->terrain.height(), plan->terrain.width());
    setup.summary = phrase("%1 × %2, read as %3", plan->terrain.height(), plan->terrain.width(),
                           plan->dialect.isEmpty() ? phrase("plain") : plan->dialect);
    const Quest quest = questOf(*plan, setup);
    Maze maze(std::move(plan->terrain), int(setup.options.integer("moves")));
    if (const QString warning = whyItCanMiss(maze, quest); !warning.isEmpty()) {
        setup.notices << warning;
    }
    return PuzzlePtr(std::make_shared<MazePuzzle>(std::move(setup), std::move(maze), plan->start,
                                                  plan->goal, quest, std::move(*problems)));
}

bool recognises(const QString &text)
{
    QStringList notices;
    const auto plan = readPlan(text, notices);
    return plan
           && ((plan->start && plan->goal)
               || (plan->dialect != phrase("plain") && plan->dialect != phrase("numbers")));
}

} // namespace

const Lesson &lesson()
{
    static const Lesson declared{
        .id = "maze",
        .title = phrase("Maze"),
        .question = phrase("What does the cheapest path from the start to the goal cost?"),
        .answerName = phrase("path cost"),
        .options = options(),
        .methods = methods(),
        .examples = examples(),
        .brushes = {{"wall", phrase("Wall"),
                     phrase(
                         "Drag to draw or rub out walls; drag the start or the goal to move it")},
                    {"costly", phrase("Costly"), phrase("Drag to draw or rub out costly ground")},
                    {"start", phrase("Start"), phrase("Click where the path begins")},
                    {"goal", phrase("Goal"), phrase("Click where the path ends")},
                    {"look", phrase("Pan"), phrase("Drag to move the view")}},
        .makerLabel = phrase("Generate"),
        .prepare = read,
        .fastest = [](const Options &) { return QString("astar"); },
        .recognises = recognises,
        .exercise = exercise,
    };
    return declared;
}

} // namespace gridstep::maze
