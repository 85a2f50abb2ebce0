#include "core/grid/random.h"
#include "core/lessons/maze/maze.h"

namespace gridstep::maze {

Input backtracker(GridSize size, Random &random)
{
    // Rooms stand at odd coordinates, with a wall to knock through between each two.
    TileCells cells(size.columns, size.rows, Wall);
    const Box rooms{{1, 1}, {(size.columns - 1) / 2 * 2 - 1, (size.rows - 1) / 2 * 2 - 1}};
    cells[rooms.low] = Floor;
    std::vector<Cell> trail{rooms.low};
    std::vector<Cell> ways;
    while (!trail.empty()) {
        const Cell here = trail.back();
        ways.clear();
        std::ranges::copy_if(neighbours({0, 0}), std::back_inserter(ways), [&](Cell way) {
            return rooms.contains(here + way * 2) && cells[here + way * 2] == Wall;
        });
        if (ways.empty()) {
            trail.pop_back();
        } else {
            const Cell way = ways[random.below(std::ssize(ways))];
            cells[here + way] = cells[here + way * 2] = Floor;
            trail.push_back(here + way * 2);
        }
    }
    return mazeOf(phrase("New maze"), std::move(cells), rooms.low, rooms.high);
}

Input scatter(GridSize size, Random &random)
{
    constexpr Count WallPercent = 25;
    TileCells cells(size.columns, size.rows);
    const Box box = cells.box();
    for (const Cell cell : box) {
        // A corner is easily shut in, so the cells around both are kept open.
        const bool isAtAnEnd =
            Box::around(box.low, 1).contains(cell) || Box::around(box.high, 1).contains(cell);
        cells[cell] = random.below(100) < WallPercent && !isAtAnEnd ? Wall : Floor;
    }
    return mazeOf(phrase("New maze"), std::move(cells), box.low, box.high);
}

} // namespace gridstep::maze
