#include "core/grid/random.h"
#include "core/lesson/worksheet.h"
#include "core/lessons/minefield/field_puzzle.h"
#include "core/lessons/minefield/lesson.h"
#include "core/run/replay.h"

namespace gridstep::minefield {

std::optional<Exercise> exercise(const Scene &wishes, Random &random)
{
    // The mines of a high limit lie far out.
    const Cell corner =
        random.cellIn(Box::around({8, 8}, wishes.options.integer("limit") > 15 ? 990 : 20));
    const Box box{corner, corner + Cell{5, 4}};
    const Cell start = random.cellIn(box.grown(-1));
    const Count limit = wishes.options.has("limit") ? wishes.options.integer("limit")
                                                    : digitSum(start) + random.between(1, 3);
    const bool usesQueue = wishes.methods.value(0) == "queue";

    Scene scene{.lesson = lesson().id, .methods = {usesQueue ? "queue" : "stack"}};
    scene.options.setNumbers("limit", {limit});
    scene.options.setNumbers("start", {start.x, start.y});
    scene.options.setNumbers("box", {box.low.x, box.low.y, box.high.x, box.high.y});
    const auto puzzle = prepare(lesson(), scene);
    if (!puzzle) {
        return std::nullopt;
    }

    const Replay replay = Replay::record(*puzzle);
    const std::map<Cell, Count> order = numberCells(replay.trace(), "push");
    if (order.size() < 10 || order.size() > 18) {
        return std::nullopt;
    }

    Picture blank = (*puzzle)->board();
    blank.ground = groundOf([](Cell) { return Role::Open; });
    blank.text = [start](Cell cell, bool) { return CellText{cell == start ? "1" : ""}; };
    Picture solved = (*puzzle)->board();
    solved.text = [order](Cell cell, bool) {
        return CellText{order.contains(cell) ? grouped(order.at(cell)) : QString()};
    };
    const QString task = phrase(
        "A cell is a mine if the digits of |x| and |y| add up to more than "
        "%1. Fill this box from %2, using a %3. "
        "Each time you take a cell, try its neighbours in the order right, "
        "up, left, down; mark each new safe one at once and put it in. "
        "Number the cells in the order that they are marked. How many are there?",
        limit, pairText(start.x, start.y),
        usesQueue ? phrase("queue (first in, first out)") : phrase("stack (last in, first out)"));
    return Exercise{scene, task, blank, solved,
                    phrase("%1 cells are reached. Shaded cells are mines.", Count(order.size()))};
}

} // namespace gridstep::minefield
