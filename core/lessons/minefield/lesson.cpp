#include "core/grid/random.h"
#include "core/kit/frontier.h"
#include "core/kit/prepare.h"
#include "core/lessons/minefield/field.h"
#include "core/run/replay.h"
#include "core/text/direction_names.h"

namespace gridstep::minefield {

Method stackFill();
Method queueFill();
Method scanline();
Method bitwise();
Method formula();
Method countSafe();
const Lesson &lesson();

namespace {

std::vector<Example> examples()
{
    return {
        {"diamond", phrase("Small diamond"), {}, {{"limit", "6"}}},
        {"tiny", phrase("Tiny"), {}, {{"limit", "2"}}},
        {"islands", phrase("Islands"), {}, {{"limit", "3"}, {"axis", "12"}}},
        {"array", phrase("In an array"), {}, {{"limit", "6"}, {"axis", "5"}, {"rulers", "array"}}},
        {"breakout", phrase("Through the wall"), {}, {{"limit", "9"}}},
        {"full", phrase("The real one"), {}, {{"limit", "23"}}, {}, phrase("Limit 23")},
        {"far", phrase("Far from home"), {}, {{"limit", "25"}, {"start", "1000,1000"}}},
        {"hundred", phrase("Limit 100"), {}, {{"limit", "100"}}, "formula"},
    };
}

std::optional<Exercise> exercise(const Scene &choices, Random &random)
{
    // The mines of a high limit lie far out.
    const bool hasLimit = choices.options.has(Limit.id);
    const Cell corner =
        random.cellIn(Box::around({8, 8}, hasLimit && choices.options[Limit] > 15 ? 990 : 20));
    const Box box{corner, corner + Cell{5, 4}};
    const Cell start = random.cellIn(box.grown(-1));
    const Count limit = hasLimit ? choices.options[Limit] : digitSum(start) + random.between(1, 3);
    const bool usesQueue = choices.methods.value(0) == "queue";

    Scene scene{.lesson = lesson().id, .methods = {usesQueue ? "queue" : "stack"}};
    scene.options.set(Limit, limit);
    scene.options.set(StartAt, start);
    scene.options.set(Within, box);
    scene.options.set(Order.id, choices.options.text(Order.id));
    const PuzzlePtr puzzle = *prepare(lesson(), scene);
    Picture solved = puzzle->board();
    const Count area = numberInOrder(solved, Replay::record(puzzle).trace(), "push");
    if (area < 10 || area > 18) {
        return std::nullopt;
    }
    Picture blank = puzzle->board();
    blank.ground = plainGround();
    blank.text = [start](Cell cell, bool) { return CellText{cell == start ? "1" : ""}; };
    const QString task =
        phrase("A cell is a mine if the digits of |x| and |y| add up to more than %1. Fill this "
               "box from %2. %3 Each time you take a cell, try its neighbours in the order %4; "
               "mark each new safe one at once and put it in. Number the cells in the order that "
               "they are marked. How many are there?",
               limit, pairText(start.x, start.y),
               usesQueue ? phrase("Use a queue (first in, first out).")
                         : phrase("Use a stack (last in, first out)."),
               namesOf(scene.options.find(Order).value_or(usualOrder(true))));
    return Exercise{scene, task, blank, solved,
                    phrase("%1 cells are reached. Shaded cells are mines.", area)};
}

} // namespace

const Lesson &lesson()
{
    static const Lesson declared{
        .id = "minefield",
        .title = phrase("Minefield"),
        .question = phrase("How many cells can a walker reach, if those whose digits add up to "
                           "more than the limit are mines?"),
        .answerName = phrase("cells reached"),
        .options = Field::allOptions(),
        .methods = {stackFill(), queueFill(), scanline(), bitwise(), formula(), countSafe()},
        .examples = examples(),
        .brushes = {{"look", words("Look")},
                    {StartAt.id, words("Move start"), words("Click where the walker begins")}},
        .legend = {{.role = Role::Bad, .art = "mine"}},
        .pose = posed<Field>,
        .fastest =
            [](const Options &options) {
                const bool isPlain =
                    options[StartAt] == Cell{} && !options.find(Axis) && !options.find(Within);
                return QString(isPlain ? "formula" : "bitwise");
            },
        .exercise = exercise,
    };
    return declared;
}

} // namespace gridstep::minefield
