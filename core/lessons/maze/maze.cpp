#include "core/lessons/maze/maze.h"

#include <numbers>

namespace gridstep::maze {

constexpr std::array Table{
    Tile{".", Role::Ground},
    Tile{"#",
         Role::Blocked,
         nullptr,
         words("wall"),
         {"wall", words("Wall"),
          words("Drag to draw or rub out walls; drag the start or the goal to move it")}},
    Tile{"~",
         Role::Costly,
         "reeds",
         words("costs 5"),
         {"costly", words("Costly"), words("Drag to draw or rub out costly ground")}},
    Tile{"=", Role::Water, "waves"},
    Tile{.characters = "E",
         .role = Role::Goal,
         .art = "flag",
         .brush = {"goal", words("Goal"), words("Click where the path ends")},
         .marker = &GoalAt},
    Tile{.characters = "S",
         .role = Role::Start,
         .brush = {"start", words("Start"), words("Click where the path begins")},
         .marker = &StartAt},
};
constexpr TileSet Tiles{.tiles = Table, .mostCells = limits::MapCells};

Maze::Maze(Setup setup, Scenario problems)
    : GridProblem(std::move(setup)), scenario(std::move(problems))
{
    for (const Direction way : order) {
        m_ways.push_back(offsetOf(way, false));
    }
    if (hasDiagonals) {
        m_ways.insert(m_ways.end(), {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}});
    }
    const QString moves =
        hasDiagonals ? phrase("A move costs 1, or √2 on a diagonal.") : phrase("A move costs 1.");
    const QString reeds = cells().holds(Costly) ? phrase("Reeds cost five times that.") : QString();
    m_setup.question =
        phrase("%1 %2 What does the cheapest path from S to the flag cost?", moves, reeds)
            .simplified();
    if (const QString &dialect = scene().input->dialect;
        !dialect.isEmpty() && dialect != phrase("plain")) {
        m_setup.summary = phrase("%1, read as %2", m_setup.summary, dialect);
    }
}

QString Maze::whyBlocked(Cell from, Cell way) const
{
    const Cell next = from + way;
    const QString name = axes().nameOf(next);
    if (!box().contains(next)) {
        return phrase("%1 is off the map.", name);
    }
    if (cells()[next] == Wall) {
        return phrase("%1 is a wall.", name);
    }
    return canEnter(from, next)
               ? phrase("The diagonal to %1 would cut a corner: both cells beside it must be open.",
                        name)
               : phrase("%1 is water, which cannot be entered from land.", name);
}

double Maze::costOf(const std::vector<Cell> &path) const
{
    Count straight = 0;
    Count diagonal = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Cell step = path[i] - path[i - 1];
        (step.x != 0 && step.y != 0 ? diagonal : straight) +=
            cells()[path[i]] == Costly ? CostlyTimes : 1;
    }
    return double(straight) + double(diagonal) * std::numbers::sqrt2;
}

Picture Maze::board() const
{
    Picture picture = GridProblem::board();
    picture.explain = [this, usual = picture.explain](Cell cell) {
        return cells()[cell] == Water ? phrase("%1: water", usual(cell)) : usual(cell);
    };
    return picture;
}

std::optional<Scene> Maze::edit(const Stroke &stroke) const
{
    auto edited = GridProblem::edit(stroke);
    if (edited) {
        edited->options.remove(ScenarioFile.id);
        edited->options.remove(ProblemNumber.id);
    }
    return edited;
}

std::optional<VisitRules> Maze::visitRules(const QString &method) const
{
    VisitRules rules{.box = box(), .start = start, .goal = goal, .nearestFirst = method == "bfs"};
    rules.isOpen = [this](Cell cell) { return cells()[cell] != Wall; };
    rules.whyBlocked = [this](Cell cell, const QString &) { return whyBlocked(cell, {}); };
    rules.movesFrom = [this](Cell cell, std::vector<Cell> &out) {
        out.clear();
        for (const Cell way : ways()) {
            if (allows(cell, way)) {
                out.push_back(cell + way);
            }
        }
    };
    return rules;
}

Input mazeOf(const QString &name, TileCells cells, Cell start, Cell goal)
{
    cells[start] = cells[goal] = Floor;
    Input input = inputOf(name, Tiles, std::move(cells));
    input.implied.set(StartAt, start);
    input.implied.set(GoalAt, goal);
    return input;
}

} // namespace gridstep::maze
