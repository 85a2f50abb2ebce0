#include "core/lessons/minefield/field_puzzle.h"

namespace gridstep::minefield {
namespace {

const EventKind Unused;

std::vector<LegendEntry> fillLegend(const QString &frontier)
{
    return {
        {Role::Current, phrase("here")},           {Role::Frontier, frontier},
        {Role::Reached, phrase("reached")},        {Role::Mine, phrase("mine found")},
        {Role::Open, phrase("safe, not reached")}, {Role::Hazard, phrase("mine, not seen yet")}};
}

Method plainFill(const QString &id, const QString &label, const QString &add, const QString &take,
                 const QString &waiting)
{
    return {
        .id = id,
        .label = label,
        .listing =
            {
                QString("mark start; %1(start); area = 1").arg(add),
                QString("while %1 is not empty:").arg(id),
                QString("  here = %1()").arg(take),
                "  for next in right, up, left, down:",
                "    if marked(next): continue",
                "    if outside(next): continue",
                "    if digitSum(next) > limit: continue",
                QString("    mark next; %1(next)").arg(add),
                "    area = area + 1",
                "return area",
            },
        .events =
            {
                {.name = "push",
                 .line = 1,
                 .level = Level::Phase,
                 .paints = Role::Frontier,
                 .frontier = 1},
                {.name = "mine", .line = 1, .level = Level::Phase, .paints = Role::Mine},
                {.name = "pop",
                 .line = 3,
                 .level = Level::Cell,
                 .paints = Role::Reached,
                 .frontier = -1,
                 .asks = true},
                {.name = "seen", .line = 5},
                {.name = "outside", .line = 6},
                {.name = "mine", .line = 7, .paints = Role::Mine, .asks = true},
                {.name = "push", .line = 8, .paints = Role::Frontier, .frontier = 1, .asks = true},
                {.name = "done", .line = 10, .level = Level::Phase, .subject = Subject::None},
                Unused,
                Unused,
                Unused,
                Unused,
            },
        .legend = fillLegend(waiting)};
}

Method scanline()
{
    return {.id = "scanline",
            .label = phrase("Scanline (by runs)"),
            .listing =
                {
                    "seeds.push(start); area = 0",
                    "while seeds is not empty:",
                    "  here = seeds.pop()",
                    "  if marked(here): continue",
                    "  slide here left while it is open",
                    "  while here is open:",
                    "    mark here; area = area + 1",
                    "    for next in above, below:",
                    "      if an open run begins at next:",
                    "        seeds.push(next)",
                    "    move here right",
                    "return area",
                },
            .events =
                {
                    {.name = "push",
                     .line = 1,
                     .level = Level::Phase,
                     .paints = Role::Frontier,
                     .frontier = 1},
                    {.name = "mine", .line = 1, .level = Level::Phase, .paints = Role::Mine},
                    {.name = "pop", .line = 3, .level = Level::Phase, .frontier = -1, .asks = true},
                    {.name = "seen", .line = 4},
                    {.name = "outside", .line = 6},
                    {.name = "mine", .line = 6, .paints = Role::Mine},
                    {.name = "push", .line = 10, .paints = Role::Frontier, .frontier = 1},
                    {.name = "done", .line = 12, .level = Level::Phase, .subject = Subject::None},
                    {.name = "slide", .line = 5},
                    {.name = "fill", .line = 7, .level = Level::Cell, .paints = Role::Reached},
                    {.name = "peek", .line = 9},
                    Unused,
                },
            .legend = fillLegend(phrase("seed"))};
}

Method formula()
{
    return {
        .id = "formula",
        .label = phrase("Formula (no search)"),
        .listing =
            {
                "take one quadrant",
                "cut it into blocks of side 10^m",
                "budget = limit - leading digits",
                "a gate is open if budget + 1 >= 9m",
                "for each size k and budget b:",
                "  f(k, b) = sum of f(k - 1, b - d)",
                "    over the blocks with open gates",
                "return 4 * (f - firstMine) + 1",
            },
        .events =
            {
                {.name = "quadrant", .line = 1, .level = Level::Phase, .subject = Subject::None},
                {.name = "blocks", .line = 2, .level = Level::Phase, .subject = Subject::None},
                {.name = "budgets", .line = 3, .level = Level::Phase, .subject = Subject::None},
                {.name = "open-gate", .line = 4, .level = Level::Phase, .subject = Subject::None},
                {.name = "shut-gate", .line = 4, .level = Level::Phase, .subject = Subject::None},
                {.name = "entry", .line = 6, .level = Level::Cell, .subject = Subject::Item},
                {.name = "done", .line = 8, .level = Level::Phase, .subject = Subject::None},
            },
        .legend = {{Role::Reached, phrase("reachable")},
                   {Role::Open, phrase("safe, but cut off")},
                   {Role::Hazard, phrase("mine")}}};
}

Method countSafe()
{
    return {.id = "count-safe",
            .label = phrase("Count every safe cell"),
            .listing =
                {
                    "area = 0",
                    "for each cell inside the edge:",
                    "  if digitSum(cell) > limit: continue",
                    "  area = area + 1",
                    "return area",
                },
            .events =
                {
                    Unused,
                    Unused,
                    Unused,
                    Unused,
                    Unused,
                    {.name = "mine", .line = 3, .level = Level::Cell, .paints = Role::Mine},
                    Unused,
                    {.name = "done", .line = 5, .level = Level::Phase, .subject = Subject::None},
                    Unused,
                    Unused,
                    Unused,
                    {.name = "count", .line = 4, .level = Level::Cell, .paints = Role::Reached},
                },
            .legend = {{Role::Reached, phrase("counted")},
                       {Role::Wrong, phrase("island, wrongly counted")},
                       {Role::Mine, phrase("mine found")},
                       {Role::Open, phrase("safe")},
                       {Role::Hazard, phrase("mine")}},
            .isFlawed = true,
            .suggests = {{"axis", "12"}}};
}

} // namespace

std::vector<Method> methods()
{
    return {plainFill("stack", phrase("Stack (depth first)"), "stack.push", "stack.pop",
                      phrase("on the stack")),
            plainFill("queue", phrase("Queue (breadth first)"), "queue.add", "queue.takeFront",
                      phrase("in the queue")),
            scanline(),
            {.id = "bitwise", .label = phrase("Bitwise (64 cells at a time)")},
            formula(),
            countSafe()};
}

} // namespace gridstep::minefield
