#pragma once

#include "core/lessons/maze/ranked_frontier.h"
#include "core/trace/recorder.h"

#include <cmath>

namespace gridstep::maze {

enum class MethodId : std::uint8_t { Bfs, Dfs, Dijkstra, AStar, Greedy };
enum class Heuristic : std::uint8_t { Manhattan, Octile, Euclidean, Zero };
enum class Event : std::uint8_t {
    Start,
    Take,
    Stale,
    Wall,
    Seen,
    Push,
    Better,
    TraceBack,
    Found,
    NoPath
};

/// What a search knows of a cell, in one number: 0 for nothing, or its cost and its parent.
struct Route
{
    static constexpr int NoMove = 8;
    std::int64_t bits = 0;

    static Route of(Cost cost, int move) { return {cost << 4 | (move + 1)}; }
    bool isKnown() const { return bits != 0; }
    Cost cost() const { return bits >> 4; }
    /// The offset of the cell that it was reached from, or (0, 0) for the start.
    Cell toParent() const { return (bits & 15) > NoMove ? Cell{} : Moves[(bits & 15) - 1] * -1; }
};

/// Where to go, and how to choose the next cell on the way.
struct Quest
{
    MethodId method = MethodId::Bfs;
    Cell start;
    Cell goal;
    Heuristic heuristic = Heuristic::Zero;
    double weight = 1;

    bool isRanked() const { return method >= MethodId::Dijkstra; }

    /// h: a guess at the cost from a cell to the goal.
    Cost estimate(Cell cell) const
    {
        const Coordinate across = std::abs(cell.x - goal.x);
        const Coordinate down = std::abs(cell.y - goal.y);
        switch (heuristic) {
        case Heuristic::Manhattan:
            return (across + down) * Straight;
        case Heuristic::Octile:
            return std::min(across, down) * Diagonal + std::abs(across - down) * Straight;
        case Heuristic::Euclidean:
            return Cost(std::sqrt(double(across * across + down * down)) * Straight);
        default:
            return 0;
        }
    }

    /// Dijkstra ranks a cell by g, greedy search by h, and A* by both.
    Rank rank(Cell cell, Cost g) const
    {
        const Cost h = estimate(cell);
        if (method == MethodId::Greedy) {
            return {h, 0, cell};
        }
        return {g + (weight == 1 ? h : Cost(double(h) * weight)), h, cell};
    }
};

struct Found
{
    std::vector<Cell> path; ///< From the start to the goal. Empty if there is none.
    Count expanded = 0;
    Count peakFrontier = 0;
};

/// Runs the quest's method. It notes each cell's route under that cell's index.
Found search(const Maze &maze, const Quest &quest, Recorder &record);

} // namespace gridstep::maze
