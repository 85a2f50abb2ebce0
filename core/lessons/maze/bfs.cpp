#include "core/lessons/maze/search.h"

namespace gridstep::maze {
namespace {

/// Takes cells in the order that they were found, so it finds a path with the fewest moves.
Path breadthFirstSearch(Search &search)
{
    Queue<Cell> queue(search.record);
    queue.push(search.start);
    search.record.step("push.start", search.start);

    while (!queue.empty()) {
        const Cell here = queue.pop();
        if (search.takes(here)) {
            return search.traceBack(queue.peak());
        }
        for (const Cell &way : search.maze.ways()) {
            const Cell next = here + way;
            if (!search.maze.allows(here, way)) {
                search.refuse(way);
            } else if (search.routes[next].isKnown) {
                search.record.step("seen", next);
            } else {
                search.routes.set(next, search.through(here, way));
                queue.push(next);
                search.record.step("push", next);
            }
        }
    }
    return search.noPath(queue.peak());
}

Script script(const Maze &maze)
{

    const StepKinds steps{
        {"push.start", Level::Phase, Paints{Role::Frontier},
         say("Put the start, %1, in the queue. Its g, the cost of getting there, is 0.")},
        {"pop", Level::Cell, Paints{Role::Done}, sayTaken(Takes::Oldest),
         askWhichIsNext(Takes::Oldest)},
        {"seen", say("%1 has been met already: its g is %2.", ItsCell, ItsCost)},
        {"push", Paints{Role::Frontier},
         say("%1 is new: give it g = %2, note its parent and put it in the queue.", ItsCell,
             ItsCost)},
    };
    return searchScript(
        maze,
        {.run = breadthFirstSearch,
         .steps = steps,
         .frontier = [](const Moment &now) { return waitingCells(now, Takes::Oldest); },
         .whyItCanMiss = maze.costsDiffer()
                             ? phrase("Breadth-first search takes cells by their number of moves, "
                                      "whatever g says, so it can miss the cheapest path.")
                             : QString(),
         .byHand = {phrase("Use a queue. Take the front cell, and add its open neighbours that "
                           "have never been in the queue.")}});
}

} // namespace

Method breadthFirst()
{
    return {"bfs", phrase("Breadth first"), script};
}

} // namespace gridstep::maze
