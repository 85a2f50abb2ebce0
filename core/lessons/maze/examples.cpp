#include "core/grid/random.h"
#include "core/lesson/worksheet.h"
#include "core/lessons/maze/generators.h"
#include "core/lessons/maze/lesson.h"
#include "core/run/replay.h"
#include "core/text/phrase.h"

namespace gridstep::maze {

std::vector<Example> examples()
{
    const auto rows = [](const QStringList &lines) { return lines.join(u'\n') + u'\n'; };
    return {
        {.id = "detour",
         .label = phrase("A detour"),
         .text = rows({"..............", "....#####.....", "........#.....", "..S.....#..E..",
                       "........#.....", "...######.##..", "..........#...", ".............."})},
        {.id = "tiny", .label = phrase("Tiny"), .text = rows({"S.#..", "..#..", "....E"})},
        {.id = "swamp",
         .label = phrase("The swamp"),
         .text = rows({"..............", ".....~~~~.....", "....~~~~~~....", ".S..~~~~~~..E.",
                       "....~~~~~~....", "....#~~~~#....", "....######....", ".............."}),
         .method = "dijkstra"},
        {.id = "shut",
         .label = phrase("No way in"),
         .text = rows({".........", ".S...###.", ".....#E#.", ".....###.", "........."})},
        {.id = "empty", .label = phrase("Open ground"), .options = {{"size", "12x20"}}},
        {.id = "hedges",
         .label = phrase("Hedge maze"),
         .options = {{"generate", "backtracker"}, {"size", "21x37"}, {"seed", "3"}}},
        {.id = "rocks",
         .label = phrase("Rocks"),
         .options = {{"generate", "scatter"}, {"size", "40x70"}, {"seed", "2"}, {"moves", "8"}},
         .method = "astar"},
        {.id = "large",
         .label = phrase("512 × 512"),
         .options = {{"generate", "scatter"}, {"size", "512x512"}, {"seed", "1"}}},
    };
}

std::optional<Exercise> exercise(const Scene &wishes, Random &random)
{
    const bool isDepthFirst = wishes.methods.value(0) == "dfs";
    Plan plan{.terrain = {6, 5}};
    for (Count wall = 0; wall < 9; ++wall) {
        plan.terrain[random.cellIn(plan.terrain.box())] = Terrain::Wall;
    }
    plan.start = random.cellIn(Box::ofSize(2, 5));
    plan.goal = random.cellIn({{3, 0}, {5, 4}});
    const Scene scene{.lesson = lesson().id,
                      .input = Input{phrase("Exercise"), plainText(plan)},
                      .methods = {isDepthFirst ? "dfs" : "bfs"}};
    const auto puzzle = prepare(lesson(), scene);
    if (!puzzle) {
        return std::nullopt;
    }

    const Replay replay = Replay::record(*puzzle);
    const std::map<Cell, Count> order = numberCells(replay.trace(), "pop");
    const QString cost = replay.outcome().value_or(Outcome{}).answer;
    const Cell apart = *plan.goal - *plan.start;
    if (order.size() < 12 || order.size() > 20
        || cost.toLongLong() <= std::abs(apart.x) + std::abs(apart.y)) {
        return std::nullopt;
    }

    const Picture blank = (*puzzle)->board();
    Picture solved = blank;
    solved.tokens.clear();
    solved.text = [order](Cell cell, bool) {
        return CellText{order.contains(cell) ? grouped(order.at(cell)) : QString()};
    };
    const QString how = isDepthFirst
                            ? phrase("with a stack. Take the top cell, dropping it if it has a "
                                     "number; stack its open neighbours that have no number")
                            : phrase("with a queue. Take the front cell, and add its open "
                                     "neighbours that have never been in the queue");
    const QString task =
        phrase("Search from S to the flag %1, in the order right, down, left, up. Number the cells "
               "as you take them, "
               "with S as 1, and stop at the flag. How many moves has the path that you found?",
               how);
    return Exercise{
        scene, task, blank, solved,
        phrase("The flag is cell %1, and the path has %2 moves.", Count(order.size()), cost)};
}

} // namespace gridstep::maze
