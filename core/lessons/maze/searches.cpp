#include "core/lessons/maze/searches.h"

#include "core/grid/cell_set.h"
#include "core/grid/frontier.h"

namespace gridstep::maze {
namespace {

/// The best route found so far to each cell. It tells the recorder of every change.
class Routes
{
public:
    Routes(const Maze &maze, Cell start, Recorder &record)
        : m_maze(maze), m_width(maze.box().width()), m_routes(maze.box().area()), m_record(record)
    {
        set(start, Route::of(0, Route::NoMove));
        record.step(Event::Start, start);
    }

    Route operator[](Cell cell) const { return m_routes[cell.y * m_width + cell.x]; }
    Route through(Cell here, int move) const
    {
        return Route::of((*this)[here].cost() + m_maze.costOf(move, here + Moves[move]), move);
    }
    void set(Cell cell, Route route)
    {
        m_routes[cell.y * m_width + cell.x] = route;
        m_record.noteAhead(cell.y * m_width + cell.x, route.bits);
    }

    /// Follows the parents from the goal to the start.
    std::vector<Cell> traceBack(Cell goal) const
    {
        std::vector<Cell> path;
        for (Cell cell = goal; path.empty() || cell != path.back();
             cell = cell + (*this)[cell].toParent()) {
            path.push_back(cell);
            m_record.step(Event::TraceBack, cell);
        }
        std::reverse(path.begin(), path.end());
        return path;
    }

private:
    const Maze &m_maze;
    Count m_width;
    ZeroedArray<Route> m_routes;
    Recorder &m_record;
};

Found breadthFirst(const Maze &maze, const Quest &quest, Recorder &record)
{
    Routes routes(maze, quest.start, record);
    Queue<Cell> queue;
    queue.push(quest.start);
    Count expanded = 0;

    while (!queue.empty()) {
        const Cell here = queue.pop();
        ++expanded;
        record.step(Event::Take, here);
        if (here == quest.goal) {
            return {routes.traceBack(here), expanded, queue.peak()};
        }

        for (int move = 0; move < maze.moves(); ++move) {
            const Cell next = here + Moves[move];
            if (!maze.allows(here, move)) {
                record.step(Event::Wall, move);
            } else if (routes[next].isKnown()) {
                record.step(Event::Seen, next);
            } else {
                routes.set(next, routes.through(here, move));
                queue.push(next);
                record.step(Event::Push, next);
            }
        }
    }
    return {{}, expanded, queue.peak()};
}

Found depthFirst(const Maze &maze, const Quest &quest, Recorder &record)
{
    Routes routes(maze, quest.start, record);
    CellSet done(maze.box());
    Stack<Cell> stack;
    stack.push(quest.start);

    while (!stack.empty()) {
        // A cell is marked when it is taken, not when it is stacked, or the search would not
        // really go depth first. The price is that a cell can be on the stack twice.
        const Cell here = stack.pop();
        if (done.contains(here)) {
            record.step(Event::Stale, here);
            continue;
        }
        done.insert(here);
        record.step(Event::Take, here);
        if (here == quest.goal) {
            return {routes.traceBack(here), done.size(), stack.peak()};
        }

        for (int move = 0; move < maze.moves(); ++move) {
            const Cell next = here + Moves[move];
            if (!maze.allows(here, move)) {
                record.step(Event::Wall, move);
            } else if (done.contains(next)) {
                record.step(Event::Seen, next);
            } else {
                routes.set(next, routes.through(here, move));
                stack.push(next);
                record.step(Event::Push, next);
            }
        }
    }
    return {{}, done.size(), stack.peak()};
}

/// Dijkstra, A* and greedy search, which differ only in how they rank a cell.
Found bestFirst(const Maze &maze, const Quest &quest, Recorder &record)
{
    Routes routes(maze, quest.start, record);
    CellSet done(maze.box());
    RankedFrontier frontier(quest.rank(quest.start, 0),
                            CostlyTimes * Diagonal
                                + Cost(2 * Straight * std::max(quest.weight, 1.0)));
    Count added = 1;
    Found found;

    while (!frontier.empty()) {
        const Cell here = frontier.pop().cell();
        if (done.contains(here)) {
            continue; // The entry that a cheaper route left behind.
        }
        done.insert(here);
        found.peakFrontier = std::max(found.peakFrontier, added - found.expanded++);
        record.step(Event::Take, here);
        if (here == quest.goal) {
            found.path = routes.traceBack(here);
            break;
        }

        for (int move = 0; move < maze.moves(); ++move) {
            if (!maze.allows(here, move)) {
                record.step(Event::Wall, move);
                continue;
            }
            const Cell next = here + Moves[move];
            const Route old = routes[next];
            const Route route = routes.through(here, move);
            if (old.isKnown() && (old.cost() <= route.cost() || done.contains(next))) {
                record.step(Event::Seen, next);
            } else {
                routes.set(next, route);
                frontier.push(quest.rank(next, route.cost()));
                added += old.isKnown() ? 0 : 1;
                record.step(old.isKnown() ? Event::Better : Event::Push, next);
            }
        }
    }
    return found;
}

} // namespace

Found search(const Maze &maze, const Quest &quest, Recorder &record)
{
    if (quest.isRanked()) {
        return bestFirst(maze, quest, record);
    }
    return quest.method == MethodId::Bfs ? breadthFirst(maze, quest, record)
                                         : depthFirst(maze, quest, record);
}

} // namespace gridstep::maze
