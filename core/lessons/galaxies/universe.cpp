#include "core/lessons/galaxies/universe.h"

namespace gridstep::galaxies {

Universe::Universe(Grid<std::uint8_t> picture) : grid(std::move(picture))
{
    rows.galaxies.resize(grid.height());
    columns.galaxies.resize(grid.width());
    for (const Cell cell : grid.box()) {
        if (grid[cell] != 0) {
            galaxies.push_back(cell);
            ++rows.galaxies[cell.y];
            ++columns.galaxies[cell.x];
        }
    }
    for (Lines *lines : {&rows, &columns}) {
        for (Coordinate line = 0; line < lines->size(); ++line) {
            lines->emptyBefore.push_back(std::ssize(lines->empty));
            if (lines->galaxies[line] == 0) {
                lines->empty.push_back(line);
            }
        }
    }
}

Count Universe::indexOf(Cell galaxy) const
{
    const auto isReadFirst = [](Cell a, Cell b) {
        return std::pair(a.y, a.x) < std::pair(b.y, b.x);
    };
    return std::lower_bound(galaxies.begin(), galaxies.end(), galaxy, isReadFirst)
           - galaxies.begin();
}

} // namespace gridstep::galaxies
