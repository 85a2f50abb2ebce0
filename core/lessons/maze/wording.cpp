#include "core/lessons/maze/maze_puzzle.h"
#include "core/text/phrase.h"

namespace gridstep::maze {

QString answerText(double cost)
{
    return QString::number(cost, 'f', cost == std::floor(cost) ? 0 : 8);
}

QString shortText(Cost cost)
{
    return cost % Straight == 0 ? grouped(cost / Straight)
                                : QString::number(double(cost) / Straight, 'f', 2);
}

QString whyItCanMiss(const Maze &maze, const Quest &quest)
{
    const QString warning = phrase("%1, so it can miss the shortest path.", "%1");
    switch (quest.method) {
    case MethodId::Bfs:
        return maze.moves() == 8 || maze.hasCostlyGround()
                   ? warning.arg(phrase("Breadth-first search counts moves, not their costs"))
                   : QString();
    case MethodId::Dfs:
        return warning.arg(phrase("Depth-first search keeps the first way that it finds"));
    case MethodId::Greedy:
        return warning.arg(phrase("Greedy search ignores the cost so far"));
    default:
        if (quest.heuristic == Heuristic::Manhattan && maze.moves() == 8) {
            return warning.arg(phrase("Manhattan distance overestimates diagonal moves"));
        }
        return quest.weight > 1 && quest.heuristic != Heuristic::Zero
                   ? warning.arg(phrase("A weight above 1 makes the heuristic overestimate"))
                   : QString();
    }
}

QString MazePuzzle::priorityText(Cell cell, Route route) const
{
    const QString g = shortText(route.cost());
    const QString h = shortText(m_quest.estimate(cell));
    if (m_quest.method == MethodId::Greedy) {
        return phrase("h = %1", h);
    }
    if (m_quest.method != MethodId::AStar) {
        return phrase("g = %1", g);
    }
    const QString weighted =
        m_quest.weight == 1 ? h : phrase("%1 × %2", QString::number(m_quest.weight), h);
    return phrase("f = %1 + %2 = %3", g, weighted,
                  shortText(m_quest.rank(cell, route.cost()).priority));
}

QString MazePuzzle::whyBlocked(Cell here, int move) const
{
    const Cell next = here + Moves[move];
    if (!m_maze.box().contains(next)) {
        return phrase("%1 is off the map.", name(next));
    }
    if (m_maze.terrain()[next] == Terrain::Wall) {
        return phrase("%1 is a wall.", name(next));
    }
    if (m_maze.terrain()[next] == Terrain::Water) {
        return phrase("%1 is water, which cannot be entered from land.", name(next));
    }
    return phrase("The diagonal to %1 would cut a corner: both cells beside it must be open.",
                  name(next));
}

QString MazePuzzle::closingSentence(const Cursor &cursor) const
{
    if (!m_start || !m_goal) {
        return m_start ? phrase("Click a cell to place the goal.")
                       : phrase("This maze has no start yet. Click a cell to place it.");
    }
    const QString expanded = counted(cursor.count(Event::Take), "cell", "cells");
    if (cursor.event<Event>() == Event::NoPath) {
        return phrase("Nothing is left to take after %1, so there is no path.", expanded);
    }
    const Cost cost = routeAt(cursor, m_quest.goal).cost();
    if (const Cost shortest = cursor.number(shortestSlot()); shortest > 0) {
        return phrase("This path costs %1, which is %2 more than the shortest. It expanded %3.",
                      shortText(cost), shortText(cost - shortest), expanded);
    }
    return phrase("The path costs %1, and none costs less. It expanded %2.", shortText(cost),
                  expanded);
}

QString MazePuzzle::sentence(const Cursor &cursor) const
{
    const auto event = cursor.event<Event>();
    if (event >= Event::Found) {
        return closingSentence(cursor);
    }
    if (event == Event::Wall) {
        return whyBlocked(cursor.cellOf(cursor.latest(Event::Take)), int(cursor.item()));
    }

    const Cell cell = cursor.cell();
    const Route route = routeAt(cursor, cell);
    const QString frontier = m_quest.method == MethodId::Dfs ? phrase("stack") : phrase("queue");
    switch (event) {
    case Event::Start:
        return phrase("Put the start, %1, in the %2: it costs nothing to be there.", name(cell),
                      frontier);
    case Event::Take:
        if (cell == m_quest.goal) {
            return phrase("Take %1: it is the goal, so the search stops.", name(cell));
        }
        if (m_quest.isRanked()) {
            return phrase("Take %1: with %2, nothing that is waiting ranks lower.", name(cell),
                          priorityText(cell, route));
        }
        return phrase(m_quest.method == MethodId::Bfs
                          ? "Take %1 from the front of the queue: it has waited longest."
                          : "Take %1 from the top of the stack: it went in last.",
                      name(cell));
    case Event::Stale:
        return phrase("%1 was stacked twice and is done already, so drop it.", name(cell));
    case Event::Seen:
        if (cursor.marks().at(cell) == Role::Reached) {
            return phrase("%1 is done already.", name(cell));
        }
        return phrase(m_quest.isRanked() ? "%1 is waiting with g = %2, and this way is no cheaper."
                                         : "%1 is waiting already, with g = %2.",
                      name(cell), shortText(route.cost()));
    case Event::Push:
        return phrase("%1 is open: note its parent and put it in the %2, with %3.", name(cell),
                      frontier, priorityText(cell, route));
    case Event::Better:
        return phrase("This way to %1 is cheaper: change its parent, and now %2.", name(cell),
                      priorityText(cell, route));
    default:
        return cell == m_quest.start ? phrase("%1 is the start, so the path is whole.", name(cell))
                                     : phrase("Trace back: %1 was reached from %2.", name(cell),
                                              name(cell + route.toParent()));
    }
}

} // namespace gridstep::maze
