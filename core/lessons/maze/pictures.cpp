#include "core/lessons/maze/maze_puzzle.h"
#include "core/text/phrase.h"

#include <cstring>

namespace gridstep::maze {

Picture MazePuzzle::board() const
{
    const auto self = share(this);
    Picture picture{.bounds = m_maze.box(), .extent = m_maze.box()};
    picture.ground = groundOf(
        std::shared_ptr<const Grid<Terrain>>(self, &m_maze.terrain()), [](Terrain terrain) {
            // Wall, costly ground and water stand in the same order among the roles.
            static_assert(int(Role::Water) - int(Role::Wall)
                          == int(Terrain::Water) - int(Terrain::Wall));
            return terrain == Terrain::Open
                       ? Role::Open
                       : Role(int(terrain) - int(Terrain::Wall) + int(Role::Wall));
        });
    picture.explain = [self](Cell cell) {
        return phrase(std::array{"%1", "%1: a wall", "%1: costly ground, 5 times as dear",
                                 "%1: water"}[int(self->m_maze.terrain()[cell])],
                      name(cell));
    };
    if (m_goal) {
        picture.tokens.push_back({centreOf(*m_goal), centreOf(*m_goal), Role::Goal});
    }
    if (m_start) {
        picture.tokens.push_back({centreOf(*m_start), centreOf(*m_start), Role::Start});
    }
    return picture;
}

std::vector<Rank> MazePuzzle::ranksAt(const Cursor &cursor, Count most) const
{
    const Marks marks = cursor.marks();
    const Role *first = marks.roles->data();
    const Role *end = first + marks.box.area();
    std::vector<Rank> ranks;
    for (const Role *at = first;
         (at = static_cast<const Role *>(std::memchr(at, int(Role::Frontier), end - at)))
         != nullptr;
         ++at) {
        const Cell cell = marks.box.cellAt(at - first);
        ranks.push_back(m_quest.rank(cell, routeAt(cursor, cell).cost()));
    }
    most = std::min(most, std::ssize(ranks));
    std::partial_sort(ranks.begin(), ranks.begin() + most, ranks.end());
    ranks.resize(most);
    return ranks;
}

void MazePuzzle::showRoutes(const Cursor &cursor, Picture &picture) const
{
    const auto routeOf = [numbers = cursor.numbers(), marks = cursor.marks()](Cell cell) {
        // A cell's first route is in place before the search gets there.
        return marks.at(cell) == Role::None ? Route{} : Route{(*numbers)[marks.box.indexOf(cell)]};
    };
    picture.text = [routeOf, quest = m_quest](Cell cell, bool roomy) {
        const Route route = routeOf(cell);
        if (!route.isKnown() || cell == quest.start || cell == quest.goal) {
            return CellText{};
        }
        const auto brief = [](Cost cost) {
            return cost % Straight == 0 ? QString::number(cost / Straight)
                                        : QString::number(double(cost) / Straight, 'f', 1);
        };
        CellText text{.middle = brief(quest.isRanked() ? quest.rank(cell, route.cost()).priority
                                                       : route.cost()),
                      .pointer = route.toParent()};
        if (roomy && quest.method >= MethodId::AStar) {
            text.topLeft = "g " + brief(route.cost());
            text.topRight = "h " + brief(quest.estimate(cell));
        }
        return text;
    };
    picture.explain = [routeOf, self = share(this), plain = picture.explain](Cell cell) {
        const Route route = routeOf(cell);
        if (!route.isKnown() || route.toParent() == Cell{}) {
            return plain(cell);
        }
        return phrase("%1: %2, from %3", name(cell), self->priorityText(cell, route),
                      name(cell + route.toParent()));
    };
}

void MazePuzzle::describe(const Cursor &cursor, Frame &frame) const
{
    const auto event = cursor.event<Event>();
    showRoutes(cursor, frame.picture);
    frame.tally = {phrase("expanded"), grouped(cursor.count(Event::Take))};
    if (event == Event::Found) {
        frame.tally = {lesson().answerName, shortText(routeAt(cursor, m_quest.goal).cost())};
    }
    if (event == Event::NoPath) {
        frame.tally = {phrase("to the goal"), phrase("no path")};
    }

    const Step taken = cursor.latest(Event::Take, Event::Stale, Event::TraceBack);
    const bool hasHere = taken.index >= 0 && event < Event::Found;
    const Cell here = hasHere ? cursor.cellOf(taken) : Cell{};
    if (event == Event::Wall) {
        frame.picture.focus =
            m_maze.box().contains(here + Moves[cursor.item()]) ? here + Moves[cursor.item()] : here;
    }
    if (hasHere && event != Event::TraceBack) {
        frame.picture.spots.push_back({here, Role::Current});
    }
    const bool hasNext = hasHere && taken.index < cursor.index();
    frame.variables = {
        {"here", hasHere ? name(here) : QString()},
        {"next", hasNext ? name(event == Event::Wall ? here + Moves[cursor.item()] : cursor.cell())
                         : QString()},
        {"g(here)", hasHere ? shortText(routeAt(cursor, here).cost()) : QString()}};

    // A longer path is left to the colour of its cells.
    constexpr Count LongestDrawn = 3000;
    if (const Count traced = cursor.count(Event::TraceBack); traced > 1 && traced <= LongestDrawn) {
        Ray path{.cells = {m_quest.goal}, .role = Role::Path, .grows = event == Event::TraceBack};
        while (std::ssize(path.cells) < traced) {
            path.cells.push_back(path.cells.back() + routeAt(cursor, path.cells.back()).toParent());
        }
        frame.picture.rays.push_back(std::move(path));
    }

    frame.structure = waitingCells(cursor, m_quest.method == MethodId::Dfs, {});
    if (m_quest.isRanked()) {
        frame.structure.title = phrase("Priority queue");
        frame.structure.chips.clear();
        for (const Rank &rank : ranksAt(cursor, Structure::MostChips)) {
            frame.structure.chips.push_back(
                {phrase("%1, %2: %3", rank.cell().x, rank.cell().y, shortText(rank.priority)),
                 rank.cell() == frame.picture.focus ? Role::Current : Role::Frontier});
        }
    }
}

std::optional<Question> MazePuzzle::question(const Cursor &cursor, const Step &next) const
{
    if (cursor.frontier() < 2) {
        return std::nullopt;
    }
    const Cell cell = cursor.cellOf(next);
    Question asked{.prompt = phrase("Which cell is taken next? Click it."), .cells = {cell}};
    if (!m_quest.isRanked()) {
        asked.reason = phrase(m_quest.method == MethodId::Bfs
                                  ? "A queue gives back the cell that has waited longest, %1."
                                  : "A stack gives back the cell that went in last, %1.",
                              name(cell));
        return asked;
    }
    const std::vector<Rank> ranks = ranksAt(cursor, cursor.frontier());
    for (const Rank &rank : ranks) {
        if (rank.priority == ranks.front().priority && rank.cell() != cell) {
            asked.cells.push_back(rank.cell());
        }
    }
    asked.reason =
        phrase(asked.cells.size() > 1 ? "Cells tie for the lowest priority, and %1 is taken: %2."
                                      : "%1 has the lowest priority: %2.",
               name(cell), priorityText(cell, routeAt(cursor, cell)));
    return asked;
}

} // namespace gridstep::maze
