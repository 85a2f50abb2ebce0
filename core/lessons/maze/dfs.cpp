#include "core/lessons/maze/search.h"

namespace gridstep::maze {
namespace {

/// Always goes on from the newest cell, and turns back only at a dead end.
Path depthFirstSearch(Search &search)
{
    CellSet done(search.maze.box());
    Stack<Cell> stack(search.record);
    stack.push(search.start);
    search.record.step(Start, search.start);

    while (!stack.empty()) {
        // A cell is marked when it is taken, not when it is stacked, or the search would not
        // really go depth first. The price is that a cell can be on the stack twice.
        const Cell here = stack.pop();
        if (done.contains(here)) {
            search.record.step(Stale, here);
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
                search.record.step(Seen, next);
            } else {
                search.routes.set(next, search.through(here, way));
                stack.push(next);
                search.record.step(Push, next);
            }
        }
    }
    return search.noPath(stack.peak());
}

constexpr const char *Code = R"(
g(start) = 0; stack.push(start)        @push.start
while stack is not empty:
  here = stack.pop()                   @pop.* <stale
  if done(here): continue              @stale
  mark here as done                    @pop.*
%1
  for next in %2:
    if blocked(next): continue         @wall
    if done(next): continue            @seen
    g(next) = g(here) + cost           @push
    set its parent; stack.push(next)   @push
return no path                         @no-path
)";

Script script(const Maze &maze)
{
    const StepKinds steps{
        {Start, "push.start", Level::Phase, Paints{Role::Frontier},
         say("Put the start, %1, on the stack. Its g, the cost of getting there, is 0.")},
        {Take, "pop", Level::Cell, Paints{Role::Done}, sayTaken(Takes::Newest),
         askWhichIsNext(Takes::Newest)},
        {Stale, "stale", say("%1 was stacked twice and is done already, so drop it.")},
        {Seen, "seen", say("%1 is done already.")},
        {Push, "push", Paints{Role::Frontier},
         say("%1 is not done: give it g = %2, note its parent and put it on the stack.", ItsCell,
             ItsCost)},
    };
    return searchScript(
        maze, {.run = depthFirstSearch,
               .code = Code,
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
