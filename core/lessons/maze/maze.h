#pragma once

#include "core/grid/grid.h"

#include <QString>

#include <optional>

namespace gridstep::maze {

enum class Terrain : std::uint8_t { Open, Wall, Costly, Water };

/// Costs are whole numbers of a tiny unit, so that equal routes tie exactly.
using Cost = std::int64_t;
constexpr Cost Straight = Cost{1} << 30;
constexpr Cost Diagonal = 1'518'500'250; ///< Straight times the square root of 2.
constexpr Cost CostlyTimes = 5;

/// The moves in the order that they are tried: right, down, left, up, then the diagonals.
constexpr std::array<Cell, 8> Moves{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

/// A maze as a file gives it.
struct Plan
{
    Grid<Terrain> terrain;
    std::optional<Cell> start;
    std::optional<Cell> goal;
    QString dialect;
    int usualMoves = 4;
};

/// The plan in the plain dialect. That has no water, which becomes wall.
QString plainText(const Plan &plan);

/// Terrain, and the moves that it allows.
class Maze
{
public:
    Maze(Grid<Terrain> terrain, int moves);

    const Grid<Terrain> &terrain() const { return m_terrain; }
    Box box() const { return m_terrain.box(); }
    int moves() const { return m_moves; }
    bool hasCostlyGround() const { return m_hasCostlyGround; }

    bool allows(Cell from, int move) const { return ((m_allowed[from] >> move) & 1) != 0; }
    Cost costOf(int move, Cell into) const
    {
        const Cost distance = move < 4 ? Straight : Diagonal;
        return m_hasCostlyGround && m_terrain[into] == Terrain::Costly ? distance * CostlyTimes
                                                                       : distance;
    }
    /// The cost of a path, free of the rounding in `Diagonal`.
    double costOf(const std::vector<Cell> &path) const;

private:
    Grid<Terrain> m_terrain;
    Grid<std::uint8_t> m_allowed; ///< A bit for each move.
    int m_moves;
    bool m_hasCostlyGround;
};

} // namespace gridstep::maze
