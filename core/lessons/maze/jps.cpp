#include "core/lessons/maze/search.h"
#include "core/text/direction_names.h"
#include "core/trace/heap.h"

// Jump point search (Harabor and Grastien), with no cutting of corners. On even ground most paths
// of one length differ only in the order of their moves. This is A* on those that take their
// diagonals first, so it runs on in a line, and queues a cell only where a wall makes a turn
// worth while.
namespace gridstep::maze {
namespace {

constexpr Value<Direction> Way{"way"};

struct Jumper
{
    const TileCells &cells;
    Cell goal;
    Count looks = 0;

    bool isOpen(Cell cell) const { return cells.contains(cell) && cells[cell] == Floor; }

    /// Whether a wall has just ended on that side of a straight run, which opens a way round it.
    bool opens(Cell at, Cell way, Cell side) const
    {
        return !isOpen(at - way + side) && isOpen(at + side);
    }

    /// Runs on in a line, and leaves `at` where it stops. Returns whether that is a jump point.
    bool jump(Cell &at, Cell way)
    {
        if (way.x != 0 && way.y != 0) {
            return jumpDiagonally(at, way);
        }
        for (const Cell side{way.y, way.x}; isOpen(at + way); ++looks) {
            at = at + way;
            if (at == goal || opens(at, way, side) || opens(at, way, side * -1)) {
                return true;
            }
        }
        return false;
    }

    /// It stops where a straight run to either side would find something.
    bool jumpDiagonally(Cell &at, Cell way)
    {
        const Cell across{way.x, 0};
        const Cell down{0, way.y};
        for (; isOpen(at + across) && isOpen(at + down) && isOpen(at + way); ++looks) {
            at = at + way;
            if (Cell one = at, other = at; at == goal || jump(one, across) || jump(other, down)) {
                return true;
            }
        }
        return false;
    }

    /// Whether a way on from a cell could be better than any that passes the cell by.
    bool isWorthTrying(Cell here, Cell came, Cell way) const
    {
        const Coordinate onwards = came.x * way.x + came.y * way.y;
        if (came == Cell{} || way == came) {
            return true;
        }
        if (came.x != 0 && came.y != 0) {
            return onwards > 0;
        }
        return onwards >= 0 && opens(here, came, way - came * onwards);
    }
};

/// Gives the cells between the jump points of the path their routes.
void fillInGaps(Search &search)
{
    for (Cell cell = search.goal; cell != search.start;) {
        const Route route = search.routes[cell];
        cell = cell + route.toParent();
        const Cost g = route.g - octileDistance({}, route.toParent());
        if (!search.routes[cell].isKnown || search.routes[cell].g != g) {
            search.routes.set(cell, {g, 1, route.toParentX, route.toParentY});
        }
    }
}

Path jumpPointSearch(Search &search)
{
    Jumper jumper{search.maze.cells(), search.goal};
    Heap queue(search.record, 16 * Straight);
    const auto put = [&](Cell cell, Cost g) {
        const Cost h = octileDistance(cell, search.goal);
        queue.put({g + h, h / (Straight / 1024), cell});
    };

    put(search.start, 0);
    search.record.step("push.start", search.start);

    while (!queue.empty()) {
        const Cell here = queue.pop();
        if (search.takes(here)) {
            fillInGaps(search);
            return search.traceBack(queue.peak());
        }
        for (const Cell way : search.maze.ways()) {
            if (!jumper.isWorthTrying(here, search.routes[here].toParent() * -1, way)) {
                continue;
            }
            Cell next = here;
            const bool isFound = jumper.jump(next, way);
            const Route old = search.routes[next];
            const Cost g = search.routes[here].g + octileDistance(here, next);
            search.record.touch(std::exchange(jumper.looks, 0));
            search.record.set(Way, directionOf(way, false));
            if (!isFound) {
                search.record.step("dead-end", next);
            } else if (old.isKnown && old.g <= g) {
                search.record.step("seen", next);
            } else {
                search.routes.set(next, {g, 1, -way.x, -way.y});
                put(next, g);
                search.record.step(old.isKnown ? StepTag("better") : "push", next);
            }
        }
    }
    return search.noPath(queue.peak());
}

void showJump(const Moment &now, Frame &frame)
{
    if (now.is("dead-end", "seen", "push", "better")) {
        frame.picture.rays.push_back(
            {.cells = {now.latestCell("pop"), now.cell()}, .hasHead = true, .grows = true});
    }
}

Failure checkGround(const Maze &maze)
{
    const auto isAfloat = [&maze](Cell start) { return maze.cells()[start] == Water; };
    if (!maze.hasDiagonals) {
        return Error{phrase("jump points need eight moves; set the moves to 8")};
    }
    if (!maze.isEven()) {
        return Error{
            phrase("jump points need even ground, and this maze has reeds or costs; use A*")};
    }
    if ((maze.start && isAfloat(*maze.start))
        || std::ranges::any_of(maze.scenario, isAfloat, &ScenarioProblem::start)) {
        return Error{phrase("jump points need a start on land; use A*")};
    }
    return std::nullopt;
}

Result<Script> script(const Maze &maze)
{
    if (const Failure failure = checkGround(maze)) {
        return *failure;
    }
    const auto way = [](const Moment &now) { return screenNameOf(now[Way]); };
    const auto why = [&maze](const Moment &now) {
        if (now.cell() == maze.goal) {
            return phrase("It is the goal.");
        }
        return int(now[Way]) % 2 == 0 ? phrase("A wall ends beside it.")
                                      : phrase("A straight run from it finds a jump point.");
    };
    Searching searching = rankedAsAStar(maze);
    std::erase_if(searching.steps, [](const StepKind &step) {
        return !step.tag.is("pop") && !step.tag.is("push.start");
    });
    searching.steps =
        searching.steps
        + StepKinds{
            {"dead-end",
             say("Going %1 is blocked after %2, with no jump point on the way.", way, ItsCell)},
            {"seen", say("Going %1 leads to %2, whose g is %3 already. This way is no cheaper.",
                         way, ItsCell, ItsCost)},
            {"push", Paints{Role::Frontier},
             say("Jump %1 to %2, and queue it with g = %3. %4", way, ItsCell, ItsCost, why)},
            {"better", say("Jump %1 to %2. This way is cheaper, so its g falls to %3.", way,
                           ItsCell, ItsCost)},
        };
    searching.run = jumpPointSearch;
    searching.seesWalls = false;
    searching.variables = [](const Moment &now) {
        if (!now.is("dead-end", "seen", "push", "better")) {
            return Variables{{"new"}};
        }
        const Cell here = now.latestCell("pop");
        const Cost g = now[Routes](here).g + octileDistance(here, now.cell());
        return Variables{{"new", now.is("dead-end") ? QString() : costText(g)},
                         {"way", now.pair(offsetOf(now[Way], false))}};
    };
    searching.byHand = {};
    searching.amend = showJump;

    Script whole = searchScript(maze, searching);
    whole.legend.push_back({Role::None, phrase("jump points show f")});
    return whole;
}

} // namespace

Method jumpPoints()
{
    return {.id = "jps",
            .label = phrase("Jump points"),
            .script = script,
            .suggests = {{MovesAllowed.id, "8"}}};
}

} // namespace gridstep::maze
