#include "core/lessons/maze/search.h"
#include "core/trace/heap.h"

// Dijkstra, A* and greedy search are one algorithm. Only the way that they rank a cell differs.

namespace gridstep::maze {
namespace {

enum class By : std::uint8_t { Cost, Both, Guess };

struct Ranking
{
    By by = By::Both;
    Heuristic heuristic = Heuristic::Octile;
    double weight = 1;

    /// h: a guess at the cost from a cell to the goal.
    Cost estimate(Cell cell, Cell goal) const
    {
        const Coordinate across = std::abs(cell.x - goal.x);
        const Coordinate down = std::abs(cell.y - goal.y);
        switch (heuristic) {
        case Heuristic::Manhattan:
            return (across + down) * Straight;
        case Heuristic::Octile:
            return octileDistance(cell, goal);
        case Heuristic::Euclidean:
            return Cost(std::sqrt(double(across * across + down * down)) * Straight);
        default:
            return 0;
        }
    }

    /// Of cells that tie, A* takes the one that seems nearest the goal.
    Rank of(Cell cell, Cost g, Cell goal) const
    {
        const Cost h = estimate(cell, goal);
        if (by == By::Guess) {
            return {h, 0, cell};
        }
        return {g + (weight == 1 ? h : Cost(double(h) * weight)), h / (Straight / 1024), cell};
    }
};

Path bestFirstSearch(const Ranking &ranking, Search &search)
{
    CellSet done(search.maze.box());
    Heap queue(search.record, search.maze.usualCost());
    queue.put(ranking.of(search.start, 0, search.goal));
    search.record.step("push.start", search.start);

    while (!queue.empty()) {
        const Cell here = queue.pop();
        done.insert(here);
        if (search.takes(here)) {
            return search.traceBack(queue.peak());
        }
        for (const Cell &way : search.maze.ways()) {
            if (!search.maze.allows(here, way)) {
                search.refuse(way);
                continue;
            }
            const Cell next = here + way;
            if (done.contains(next)) {
                search.record.step("seen.done", next);
                continue;
            }
            const Route old = search.routes[next];
            const Route route = search.through(here, way);
            if (old.isKnown && old.g <= route.g) {
                search.record.step("seen", next);
            } else {
                search.routes.set(next, route);
                queue.put(ranking.of(next, route.g, search.goal));
                search.record.step(old.isKnown ? StepTag("better") : "push", next);
            }
        }
    }
    return search.noPath(queue.peak());
}

/// What is said and shown of ranks.
struct Ranks
{
    Ranking ranking;
    Cell goal;

    QString letter() const { return QChar(u"gfh"[int(ranking.by)]); }

    QString numbersOf(Cell cell, Cost g) const
    {
        const QString h = costText(ranking.estimate(cell, goal));
        if (ranking.by != By::Both) {
            return ranking.by == By::Cost ? "g = " + costText(g) : "h = " + h;
        }
        const QString weighted =
            ranking.weight == 1 ? h : QString::number(ranking.weight) + " × " + h;
        return QString("f = %1 + %2 = %3")
            .arg(costText(g), weighted, costText(ranking.of(cell, g, goal).priority()));
    }

    CellText textOf(Cell cell, Cost g, bool roomy) const
    {
        CellText text{costText(ranking.of(cell, g, goal).priority(), 1)};
        if (roomy && ranking.by != By::Cost) {
            text.topLeft = "g " + costText(g, 1);
            text.topRight = "h " + costText(ranking.estimate(cell, goal), 1);
        }
        return text;
    }

    std::vector<Rank> waiting(const Moment &now, Count most) const
    {
        std::vector<Rank> ranks;
        for (const Count item : now.membersOf(Frontier)) {
            ranks.push_back(ranking.of(now.cellOf(item), now[Routes](now.cellOf(item)).g, goal));
        }
        const auto end = ranks.begin() + std::min<Count>(most, std::ssize(ranks));
        std::ranges::partial_sort(ranks, end);
        return {ranks.begin(), end};
    }

    Chip chipOf(const Rank &rank, bool isNew) const
    {
        return {QString("%1, %2").arg(rank.cell().x).arg(rank.cell().y), Role::Frontier,
                letter() + " = " + costText(rank.priority()), isNew};
    }

    Structure queue(const Moment &now) const
    {
        Structure queue{phrase("Priority queue"),
                        phrase("%1 waiting, lowest first", now.sizeOf(Frontier))};
        for (const Rank &rank : waiting(now, Structure::MostChips)) {
            const bool isNew = now.is("push.start", "push", "better") && rank.cell() == now.cell();
            queue.chips.push_back(chipOf(rank, isNew));
        }
        queue.more = now.sizeOf(Frontier) - std::ssize(queue.chips);
        return queue;
    }

    std::optional<Question> askWhichIsNext(const Moment &now, const Step &next) const
    {
        if (now.sizeOf(Frontier) < 2 || now.sizeOf(Frontier) > MostToChooseFrom) {
            return std::nullopt;
        }
        std::vector<Rank> ranks = waiting(now, MostToChooseFrom);
        const Cost lowest = ranks.front().priority();
        std::ranges::sort(ranks, {}, &Rank::cell);
        Question asked{
            .prompt = phrase("Each waiting cell shows its %1. Which is taken next?", letter())};
        Structure queue{phrase("Priority queue"),
                        phrase("%1 waiting, shown shuffled", std::ssize(ranks))};
        for (const Rank &rank : ranks) {
            queue.chips.push_back(chipOf(rank, false));
            asked.spots.push_back({rank.cell(), Role::Frontier, costText(rank.priority(), 1)});
            if (rank.priority() == lowest) {
                asked.cells.push_back(rank.cell());
            }
        }
        const Cell cell = now.cellOf(next);
        const QString numbers = numbersOf(cell, now[Routes](cell).g);
        asked.reason =
            asked.cells.size() > 1
                ? phrase("Cells tie for the lowest, and %1 is taken: %2.", now.name(cell), numbers)
                : phrase("%1 has the lowest: %2.", now.name(cell), numbers);
        asked.isTelling = ranks.size() > 3 && asked.cells.size() < 3;
        asked.prepare = [queue](Frame &frame) { frame.structures = {queue}; };
        return asked;
    }

    /// Only whole numbers are asked for.
    std::optional<Question> askForRank(const Maze &maze, const Moment &now, const Step &next) const
    {
        const Cell here = now.latestCell("pop");
        const Cell cell = now.cellOf(next);
        const Cost g = now[Routes](here).g + maze.costOf(here, cell - here);
        if (maze.hasDiagonals || ranking.weight != 1 || ranking.estimate(cell, goal) % Straight != 0
            || (ranking.by != By::Cost && ranking.heuristic != Heuristic::Manhattan)) {
            return std::nullopt;
        }
        const QString given =
            phrase("%1 has g = %2.", now.name(here), costText(now[Routes](here).g));
        const QString guess =
            phrase("h counts the moves to the flag, as if nothing were in the way.");
        const QString known = std::array{given, given + u' ' + guess, guess}[int(ranking.by)];
        return howMany(phrase("%1 What is the %2 of %3?", known,
                              ranking.by == By::Both ? "f = g + h" : letter(), now.name(cell)),
                       QString::number(ranking.of(cell, g, goal).priority() / Straight),
                       phrase("It has %1.", numbersOf(cell, g)),
                       {{cell, Role::Guess}, {here, Role::Current}})
            .tellingIf(ranking.by != By::Cost || maze.numberAt(cell) > 1);
    }

    ByHand byHand() const
    {
        const std::array guesses{phrase("the columns plus the rows"), phrase("the octile distance"),
                                 phrase("the straight distance"), phrase("taken as 0")};
        const QString f =
            ranking.weight == 1 ? "g + h" : "g + " + QString::number(ranking.weight) + " × h";
        const std::array takes{
            phrase("Take the waiting cell with the lowest g."),
            phrase("h is %1 from a cell to the flag, and f is %2. Take the waiting cell with the "
                   "lowest f, and of those the lowest h.",
                   guesses[int(ranking.heuristic)], f),
            phrase("h is %1 from a cell to the flag. Take the waiting cell with the lowest h.",
                   guesses[int(ranking.heuristic)])};
        const auto rowAt = [*this](const Moment &now) -> QStringList {
            if (!now.is("pop", "pop.goal")) {
                return {};
            }
            const Cost g = now[Routes](now.cell()).g;
            return QStringList{now.name(), costText(g),
                               costText(ranking.estimate(now.cell(), goal)),
                               costText(ranking.of(now.cell(), g, goal).priority())}
                .first(columnCount());
        };
        return {phrase("g is the cost of the cheapest way to a cell found so far. %1 Of cells that "
                       "still tie, take the first in reading order.",
                       takes[int(ranking.by)]),
                QStringList{phrase("Cell taken"), "g", "h", "f"}.first(columnCount()), rowAt};
    }

    int columnCount() const { return std::array{2, 4, 3}[int(ranking.by)]; }
};

QString whyItCanMiss(const Maze &maze, const Ranking &ranking)
{
    if (ranking.by == By::Guess) {
        return phrase("Greedy search ignores the cost so far, so it can miss the cheapest path.");
    }
    if (ranking.heuristic == Heuristic::Manhattan && maze.hasDiagonals) {
        return phrase(
            "Manhattan distance overestimates diagonal moves, so it can miss the cheapest path.");
    }
    return ranking.weight > 1 && ranking.heuristic != Heuristic::Zero
               ? phrase("A weight above 1 makes the heuristic overestimate, so it can miss the "
                        "cheapest path.")
               : QString();
}

Searching searchingBy(const Maze &maze, const Ranking &ranking)
{
    const Ranks ranks{ranking, maze.goal.value_or(Cell{})};
    const Ask ask{WhichIsNext, std::bind_front(&Ranks::askWhichIsNext, ranks)};
    const Ask askForRank{{"rank", "What is its number?"},
                         std::bind_front(&Ranks::askForRank, ranks, std::cref(maze))};
    const auto numbers = [ranks](const Moment &now) {
        return ranks.numbersOf(now.cell(), now[Routes](now.cell()).g);
    };
    const auto variables = [&maze](const Moment &now) {
        const Cell here = now.latestCell("pop");
        return Variables{
            {"new", now.is("seen", "push", "better")
                        ? costText(now[Routes](here).g + maze.costOf(here, now.cell() - here))
                        : QString()}};
    };
    const StepKinds steps{
        {"push.start", Level::Phase, Paints{Role::Frontier},
         say("Put the start, %1, in the queue. Its g, the cost of getting there, is 0.")},
        {"pop", Level::Cell, Paints{Role::Done}, ask,
         say("Take %1: with %2, nothing that is waiting ranks lower.", ItsCell, numbers)},
        {"seen.done", say("%1 is done already.")},
        {"seen", say("%1 is waiting with g = %2, and this way is no cheaper.", ItsCell, ItsCost)},
        {"push", Paints{Role::Frontier}, askForRank,
         say("%1 is new: note its g and its parent, and put it in the queue with %2.", ItsCell,
             numbers)},
        {"better",
         say("This way to %1 is cheaper: change its g and its parent. It now waits with %2.",
             ItsCell, numbers)},
    };
    return {.run = std::bind_front(bestFirstSearch, ranking),
            .steps = steps,
            .frontier = std::bind_front(&Ranks::queue, ranks),
            .whyItCanMiss = whyItCanMiss(maze, ranking),
            .byHand = ranks.byHand(),
            .numbersOf = std::bind_front(&Ranks::numbersOf, ranks),
            .textOf = std::bind_front(&Ranks::textOf, ranks),
            .variables = variables};
}

template <By Which>
Script script(const Maze &maze)
{

    const Heuristic heuristic = Which == By::Cost ? Heuristic::Zero : maze.heuristic;
    Script whole =
        searchScript(maze, searchingBy(maze, {Which, heuristic, maze.options()[Weight]}));
    if (Which != By::Cost) {
        whole.legend.push_back({Role::None, Which == By::Both ? phrase("A* cells show f")
                                                              : phrase("greedy cells show h")});
    }
    return whole;
}

} // namespace

Cost estimate(Heuristic heuristic, Cell from, Cell to)
{
    return Ranking{.heuristic = heuristic}.estimate(from, to);
}

Path shortestPath(Search &search)
{
    return bestFirstSearch({}, search);
}

Searching rankedAsAStar(const Maze &maze)
{
    return searchingBy(maze, {});
}

Method dijkstra()
{
    return {"dijkstra", phrase("Dijkstra"), script<By::Cost>};
}

Method aStar()
{
    return {"astar", phrase("A*"), script<By::Both>};
}

Method greedy()
{
    return {"greedy", phrase("Greedy best first"), script<By::Guess>};
}

} // namespace gridstep::maze
