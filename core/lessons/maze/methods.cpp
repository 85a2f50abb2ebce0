#include "core/lessons/maze/lesson.h"
#include "core/text/phrase.h"

namespace gridstep::maze {
namespace {

EventKinds events(bool isDepthFirst, bool isRanked)
{
    const int shift = isDepthFirst ? 1 : 0;
    return {
        {.name = "push", .line = 1, .level = Level::Phase, .paints = Role::Frontier, .frontier = 1},
        {.name = "pop",
         .line = 3,
         .level = Level::Cell,
         .paints = Role::Reached,
         .frontier = -1,
         .asks = true},
        {.name = "stale", .line = isDepthFirst ? 4 : 0, .frontier = -1},
        {.name = "wall", .line = 6 + shift, .subject = Subject::Item},
        {.name = "seen", .line = 7 + shift},
        {.name = "push", .line = 8 + shift, .paints = Role::Frontier, .frontier = 1},
        {.name = "better", .line = isRanked ? 8 : 0},
        {.name = "path", .line = 4 + shift, .level = Level::Cell, .paints = Role::Path},
        {.name = "found", .line = 4 + shift, .level = Level::Phase, .subject = Subject::None},
        {.name = "no-path", .line = 9 + shift, .level = Level::Phase, .subject = Subject::None},
    };
}

std::vector<LegendEntry> legend(bool canMiss)
{
    std::vector<LegendEntry> entries{
        {Role::Current, phrase("here")}, {Role::Frontier, phrase("waiting")},
        {Role::Reached, phrase("done")}, {Role::Path, phrase("path")},
        {Role::Wall, phrase("wall")},    {Role::Costly, phrase("costs 5")}};
    if (canMiss) {
        entries.push_back({Role::Missed, phrase("shorter path")});
    }
    return entries;
}

Method ranked(const QString &id, const QString &label, const QString &priority)
{
    return {.id = id,
            .label = label,
            .listing = {"g(start) = 0; queue.add(start)", "while queue is not empty:",
                        "  here = take the lowest " + priority, "  if here is goal: trace back",
                        "  for next in neighbours(here):", "    if blocked(next): continue",
                        "    if done or no cheaper: continue", "    set g, parent; queue.add(next)",
                        "return no path"},
            .events = events(false, true),
            .legend = legend(id != "dijkstra")};
}

} // namespace

std::vector<Method> methods()
{
    return {
        {.id = "bfs",
         .label = phrase("Breadth first"),
         .listing = {"mark start; queue.add(start)", "while queue is not empty:",
                     "  here = queue.takeFront()", "  if here is goal: trace back",
                     "  for next in neighbours(here):", "    if blocked(next): continue",
                     "    if marked(next): continue", "    mark next; queue.add(next)",
                     "return no path"},
         .events = events(false, false),
         .legend = legend(true)},
        {.id = "dfs",
         .label = phrase("Depth first"),
         .listing = {"stack.push(start)", "while stack is not empty:", "  here = stack.pop()",
                     "  if done: continue; else mark it", "  if here is goal: trace back",
                     "  for next in neighbours(here):", "    if blocked(next): continue",
                     "    if done(next): continue", "    set parent; stack.push(next)",
                     "return no path"},
         .events = events(true, false),
         .legend = legend(true)},
        ranked("dijkstra", phrase("Dijkstra"), "g"),
        ranked("astar", phrase("A*"), "g + w * h"),
        ranked("greedy", phrase("Greedy best first"), "h"),
    };
}

} // namespace gridstep::maze
