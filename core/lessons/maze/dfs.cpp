#include "core/lessons/maze/search.h"

namespace gridstep::maze {
namespace {

/// Always goes on from the newest cell, and turns back only at a dead end.
Path depthFirstSearch(Search &search)
{
    CellSet done(search.maze.box());
    Stack<Cell> stack(search.record);
    stack.push(search.start);
    search.record.step("push.start", search.start);

    while (!stack.empty()) {
        // A cell is marked when it is taken, not when it is stacked, or the search would not
        // really go depth first. The price is that a cell can be on the stack twice.
        const Cell here = stack.pop();
        if (done.contains(here)) {
            search.record.step("stale", here);
            continue;
        }
        done.insert(here);
        if (search.takes(here)) {
            return search.traceBack(stack.peak());
        }
        for (const Cell &way : search.maze.ways()) {
            const Cell next = here + way;
            if (!search.maze.allows(here, way)) {
                search.refuse(way);
            } else if (done.contains(next)) {
                search.record.step("seen", next);
            } else {
                search.routes.set(next, search.through(here, way));
                stack.push(next);
                search.record.step("push", next);
            }
        }
    }
    return search.noPath(stack.peak());
}

Script script(const Maze &maze)
{
    const StepKinds steps{
        {"push.start", Level::Phase, Paints{Role::Frontier},
         say("Put the start, %1, on the stack. Its g, the cost of getting there, is 0.")},
        {"pop", Level::Cell, Paints{Role::Done}, sayTaken(Takes::Newest),
         askWhichIsNext(Takes::Newest)},
        {"stale", say("%1 was stacked twice and is done already, so drop it.")},
        {"seen", say("%1 is done already.")},
        {"push", Paints{Role::Frontier},
         say("%1 is not done: give it g = %2, note its parent and put it on the stack.", ItsCell,
             ItsCost)},
    };
    return searchScript(
        maze, {.run = depthFirstSearch,
               .steps = steps,
               .frontier = [](const Moment &now) { return waitingCells(now, Takes::Newest); },
               .whyItCanMiss = phrase("Depth-first search keeps the first way that it finds, so it "
                                      "can miss the cheapest path."),
               .byHand = {phrase("Use a stack. Take the top cell, dropping it if it has a number; "
                                 "stack its open neighbours that have no number.")}});
}

} // namespace

Method depthFirst()
{
    return {"dfs", phrase("Depth first"), script};
}

} // namespace gridstep::maze
