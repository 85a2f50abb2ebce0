#pragma once

#include "core/kit/frontier.h"
#include "core/lessons/maze/maze.h"

// What the searches share: routes, most of their steps, and their picture.

namespace gridstep::maze {

/// The best way found so far to a cell. It is all zero for a cell that the search has not met.
struct Route
{
    Cost g : 59;
    std::uint64_t isKnown : 1;
    Coordinate toParentX : 2;
    Coordinate toParentY : 2;

    Cell toParent() const { return {toParentX, toParentY}; }
};

constexpr Layer<Route> Routes{"routes"};
constexpr Value<Count> Expanded{"expanded"};

struct Path
{
    std::vector<Cell> cells; ///< From the start to the goal. Empty if there is no path.
    Count expanded = 0;
    Count peakFrontier = 0;
};

/// One search from a start to a goal, and the routes that it has found.
class Search
{
public:
    Search(const Maze &given, Cell from, Cell to, Recorder &recorder)
        : maze(given), start(from), goal(to), record(recorder)
    {
        routes.set(start, {.isKnown = 1});
    }

    const Maze &maze;
    const Cell start;
    const Cell goal;
    Recorder &record;
    CellValues<Route> routes{record, Routes};

    /// The route to a neighbour that goes by way of `here`.
    Route through(Cell here, Cell way) const
    {
        return {routes[here].g + maze.costOf(here, way), 1, -way.x, -way.y};
    }
    /// Records that a cell is taken, and says whether it is the goal.
    bool takes(Cell here)
    {
        m_expanded += 1;
        record.step(here == goal ? StepTag("pop.goal") : "pop", here);
        return here == goal;
    }
    /// The same for a search that does not stop at the goal.
    void expands(Cell here)
    {
        m_expanded += 1;
        record.step("pop", here);
    }

    /// Records that the move to a neighbour is not allowed.
    void refuse(const Cell &way) { record.step("wall", &way - maze.ways().data()); }
    /// Follows the parents from the goal to the start.
    Path traceBack(Count peakFrontier);
    Path noPath(Count peakFrontier) const { return {{}, m_expanded, peakFrontier}; }

private:
    Watched<Count> m_expanded{record, Expanded};
};

/// How one method searches.
struct Searching
{
    std::function<Path(Search &)> run;
    StepKinds
        steps; ///< The goal, walls, the trace back and the end are added, unless they are here.
    std::function<Structure(const Moment &)> frontier;
    QString whyItCanMiss; ///< Empty if it always finds a shortest path.
    ByHand byHand;        ///< What to do with each cell. The order of neighbours is added.
    /// A cell's numbers as a sentence gives them, and as the cell shows them, where g is not all.
    std::function<QString(Cell, Cost g)> numbersOf;
    std::function<CellText(Cell, Cost g, bool roomy)> textOf;
    /// Besides `here` and `cell`.
    std::function<Variables(const Moment &)> variables = [](const Moment &) { return Variables(); };
    bool seesWalls = true;
    std::function<void(const Moment &, Frame &)> amend = [](const Moment &, Frame &) {};
};

Script searchScript(const Maze &maze, const Searching &searching);

/// The cost of a way with nothing in it, with eight moves.
inline Cost octileDistance(Cell from, Cell to)
{
    const auto [less, more] = std::minmax({std::abs(from.x - to.x), std::abs(from.y - to.y)});
    return less * Diagonal + (more - less) * Straight;
}

/// What A* says and shows of its queue, for a search of another kind that ranks cells as it does.
Searching rankedAsAStar(const Maze &maze);

/// A* with a heuristic that never overestimates.
Path shortestPath(Search &search);

/// A cost as a class reads it: 7, or 7.41.
QString costText(Cost cost, int decimals = 2);
/// For a sentence: the g of the step's cell.
constexpr auto ItsCost = [](const Moment &now) { return costText(now[Routes](now.cell()).g); };

} // namespace gridstep::maze
