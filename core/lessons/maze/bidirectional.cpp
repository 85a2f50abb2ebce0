#include "core/lessons/maze/search.h"

// Breadth first from both ends at once. Two small waves cover less ground than one large one.
namespace gridstep::maze {
namespace {

/// The roles of the cells that the wave from the goal has taken.
constexpr Role FromGoal = hueOf(2);

/// Turns the goal's half of the path round, so that all of it leads back to the start.
void join(Search &search, Cell ofStart, Cell ofGoal)
{
    while (ofStart != search.goal) {
        const Cell onwards = ofGoal + search.routes[ofGoal].toParent();
        search.routes.set(ofGoal, search.through(ofStart, ofGoal - ofStart));
        search.record.step(ofGoal == search.goal ? StepTag("turn.goal") : "turn", ofGoal);
        ofStart = std::exchange(ofGoal, onwards);
    }
}

/// With both ends in one queue, the two waves take turns, a ring of cells each.
Path searchFromBothEnds(Search &search)
{
    Queue<Cell> queue(search.record);
    CellSet ofGoal(search.maze.box());
    std::array<Count, 2> waiting{1, 1}; // For the start's wave, and for the goal's.

    if (search.start == search.goal) {
        search.takes(search.goal);
        return search.traceBack(1);
    }
    queue.push(search.start);
    queue.push(search.goal);
    ofGoal.insert(search.goal);
    search.routes.set(search.goal, {.isKnown = 1});
    search.record.paint(search.goal, Role::Frontier);
    search.record.step("push.start", search.start);

    while (waiting[0] > 0 && waiting[1] > 0) {
        const Cell here = queue.pop();
        const bool backwards = ofGoal.contains(here);
        --waiting[int(backwards)];
        search.record.paint(here, backwards ? FromGoal : Role::Done);
        search.expands(here);

        for (const Cell &way : search.maze.ways()) {
            const Cell next = here + way;
            // The goal's wave asks whether the move could be made the other way.
            if (backwards ? search.maze.isBlocked(next) || !search.maze.allows(next, way * -1)
                          : !search.maze.allows(here, way)) {
                search.refuse(way);
            } else if (!search.routes[next].isKnown) {
                const Cost cost =
                    backwards ? search.maze.costOf(next, way * -1) : search.maze.costOf(here, way);
                search.routes.set(next, {search.routes[here].g + cost, 1, -way.x, -way.y});
                if (backwards) {
                    ofGoal.insert(next);
                }
                queue.push(next);
                ++waiting[int(backwards)];
                search.record.step("push", next);
            } else if (ofGoal.contains(next) == backwards) {
                search.record.step("seen", next);
            } else {
                search.record.step("meet", next);
                join(search, backwards ? next : here, backwards ? here : next);
                return search.traceBack(queue.peak());
            }
        }
    }
    return search.noPath(queue.peak());
}

Script script(const Maze &maze)
{
    const auto isOfGoal = [](const Moment &now) {
        return now.marks().at(now.latestCell("pop")) == FromGoal;
    };
    const auto itsEnd = [=](const Moment &now) {
        return isOfGoal(now) ? phrase("the goal") : phrase("the start");
    };
    const auto here = [](const Moment &now) { return now.name(now.latestCell("pop")); };
    const Say blocked = [=, &maze](const Moment &now) {
        const Cell from = now.latestCell("pop");
        const Cell way = maze.ways()[now.item()];
        return isOfGoal(now) && !maze.isBlocked(from + way) ? maze.whyBlocked(from + way, way * -1)
                                                            : maze.whyBlocked(from, way);
    };
    const auto variables = [](const Moment &now) {
        if (!now.is("turn.*")) {
            return Variables();
        }
        return Variables{{"a", now.pair(now.cell())},
                         {"b", now.pair(now.cell() + now[Routes](now.cell()).toParent())}};
    };
    const StepKinds steps{
        {"push.start", Level::Phase, Paints{Role::Frontier},
         say("Put both the start and the goal in the queue. A wave will spread from each.")},
        {"pop", Level::Cell, askWhichIsNext(Takes::Oldest),
         say("Take %1 from the front of the queue. It is in the wave from %2.", ItsCell, itsEnd)},
        {"wall", Subject::Item, blocked},
        {"seen", say("%1 is in this wave already.")},
        {"push", Paints{Role::Frontier},
         say("%1 is new: it joins the wave from %2 with g = %3, and goes in the queue.", ItsCell,
             itsEnd, ItsCost)},
        {"meet", Level::Phase,
         say("%1 is in the other wave, so the two meet between it and %2.", ItsCell, here)},
        {"turn", Level::Cell,
         say("Turn %1 round, to point towards the start. From there its g is %2.", ItsCell,
             ItsCost)},
        {"turn.goal", Level::Phase,
         say("The goal, %1, now leads back to the start, with g = %2.", ItsCell, ItsCost)},
    };
    Script whole = searchScript(
        maze, {.run = searchFromBothEnds,
               .steps = steps,
               .frontier = [](const Moment &now) { return waitingCells(now, Takes::Oldest); },
               .whyItCanMiss = maze.costsDiffer()
                                   ? phrase("The two waves spread by the number of moves, whatever "
                                            "g says, so they can miss the cheapest path.")
                                   : QString(),
               .variables = variables});
    whole.legend[2].text = phrase("start's wave");
    whole.legend.insert(whole.legend.begin() + 3, {FromGoal, phrase("goal's wave")});
    return whole;
}

} // namespace

Method bidirectional()
{
    return {"bidirectional", phrase("From both ends"), script};
}

} // namespace gridstep::maze
