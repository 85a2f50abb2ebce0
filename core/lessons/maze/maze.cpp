#include "core/lessons/maze/maze.h"

#include "core/input/character_grid.h"

#include <numbers>

namespace gridstep::maze {

QString plainText(const Plan &plan)
{
    Grid<char> text = plan.terrain.converted(
        [](Terrain terrain) { return std::array{'.', '#', '~', '#'}[int(terrain)]; });
    if (plan.goal) {
        text[*plan.goal] = 'E';
    }
    if (plan.start) {
        text[*plan.start] = 'S';
    }
    return gridText(text);
}

Maze::Maze(Grid<Terrain> terrain, int moves)
    : m_terrain(std::move(terrain)),
      m_allowed(m_terrain.width(), m_terrain.height()),
      m_moves(moves),
      m_hasCostlyGround(
          std::find(m_terrain.values().begin(), m_terrain.values().end(), Terrain::Costly)
          != m_terrain.values().end())
{
    // A move at a time and a row at a time, in loops plain enough for the compiler to vectorise.
    for (int move = 0; move < moves; ++move) {
        const Cell step = Moves[move];
        const Box from = box().intersected({box().low - step, box().high - step});
        const auto beside = std::uint8_t(move < 4 ? 0 : (1 << (move - 4)) | (1 << (move - 3) % 4));
        const auto bit = std::uint8_t(1 << move);
        for (Coordinate y = from.low.y; !from.isEmpty() && y <= from.high.y; ++y) {
            const Terrain *here = &m_terrain[{from.low.x, y}];
            const Terrain *next = &m_terrain[Cell{from.low.x, y} + step];
            std::uint8_t *allowed = &m_allowed[{from.low.x, y}];
            for (Count x = 0, width = from.width(); x < width; ++x) {
                const bool staysDry = next[x] != Terrain::Water;
                const bool swims = here[x] == Terrain::Water;
                const int canEnter = int(next[x] != Terrain::Wall) & (int(staysDry) | int(swims));
                allowed[x] |= (canEnter & int((allowed[x] & beside) == beside)) != 0 ? bit : 0;
            }
        }
    }
}

double Maze::costOf(const std::vector<Cell> &path) const
{
    Count straight = 0;
    Count diagonal = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Cell step = path[i] - path[i - 1];
        (step.x != 0 && step.y != 0 ? diagonal : straight) +=
            m_terrain[path[i]] == Terrain::Costly ? CostlyTimes : 1;
    }
    return double(straight) + double(diagonal) * std::numbers::sqrt2;
}

} // namespace gridstep::maze
