#include "core/lessons/maze/generators.h"

#include "core/grid/random.h"

namespace gridstep::maze {

Plan backtracker(Count width, Count height, Random &random)
{
    // Rooms stand at odd coordinates, with a wall to knock through between each two.
    Plan plan{.terrain = {width, height, Terrain::Wall}};
    const Box rooms{{1, 1}, {(width - 1) / 2 * 2 - 1, (height - 1) / 2 * 2 - 1}};
    plan.start = rooms.low;
    plan.goal = rooms.high;
    plan.terrain[rooms.low] = Terrain::Open;
    std::vector<Cell> trail{rooms.low};
    std::vector<Cell> ways;
    while (!trail.empty()) {
        const Cell here = trail.back();
        ways.clear();
        std::copy_if(Moves.begin(), Moves.begin() + 4, std::back_inserter(ways), [&](Cell way) {
            return rooms.contains(here + way * 2) && plan.terrain[here + way * 2] == Terrain::Wall;
        });
        if (ways.empty()) {
            trail.pop_back();
        } else {
            const Cell way = ways[random.below(std::ssize(ways))];
            plan.terrain[here + way] = plan.terrain[here + way * 2] = Terrain::Open;
            trail.push_back(here + way * 2);
        }
    }
    return plan;
}

Plan scatter(Count width, Count height, Random &random)
{
    constexpr Count WallPercent = 25;
    const Box box = Box::ofSize(width, height);
    Plan plan{.terrain = {width, height}, .start = box.low, .goal = box.high};
    for (const Cell cell : box) {
        // A corner is easily shut in, so the cells around both are kept open.
        const bool isAtAnEnd =
            Box::around(box.low, 1).contains(cell) || Box::around(box.high, 1).contains(cell);
        plan.terrain[cell] =
            random.below(100) < WallPercent && !isAtAnEnd ? Terrain::Wall : Terrain::Open;
    }
    return plan;
}

} // namespace gridstep::maze
