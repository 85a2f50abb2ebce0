#include "core/lessons/maze/maze.h"

#include <numbers>

namespace gridstep::maze {

namespace {

constexpr Tile costing(const char *digit, const Brush &brush = {})
{
    const int number = digit[0] - '0';
    return {.characters = digit,
            .role = number < 5 ? Role::Rough : Role::Steep,
            .brush = brush,
            .number = number};
}

constexpr std::array Table{
    Tile{.characters = ". ", .role = Role::Ground, .name = "floor"},
    Tile{"#",
         Role::Blocked,
         nullptr,
         "wall",
         {"wall", "Draw walls", "Drag to draw or rub out walls, or to move S or the flag"}},
    Tile{.characters = "~",
         .role = Role::Costly,
         .art = "reeds",
         .legend = "costs 5",
         .brush = {"costly", "Draw reeds", "Drag to draw or rub out reeds, which cost 5"},
         .name = "reeds"},
    Tile{.characters = "=", .role = Role::Water, .art = "waves", .name = "water"},
    Tile{.characters = "EGBF",
         .role = Role::Goal,
         .art = "flag",
         .brush = {"goal", "Move the flag", "Click where the path ends"},
         .marker = &GoalAt,
         .mayRepeat = true},
    Tile{.characters = "SA",
         .role = Role::Start,
         .brush = {"start", "Move the start", "Click where the path begins"},
         .marker = &StartAt},
    costing("2", {"cost", "Change costs", "Click to raise a cost; drag from it to spread it"}),
    costing("3"),
    costing("4"),
    costing("5"),
    costing("6"),
    costing("7"),
    costing("8"),
    costing("9"),
    Tile{.characters = "N", .role = Role::Steep, .number = Tile::OwnNumber},
};

// The characters of floor, wall, reeds, water, goal and start.
constexpr std::array Alphabets{
    Alphabet{
        .name = "a Moving AI map", .characters = {u".GS", u"@OT", {}, u"W"}, .isForMaps = true},
    Alphabet{"a Berkeley layout", {u" GO1234", u"%", {}, {}, u".", u"P"}, u"%"},
    Alphabet{"a Stanford maze", {u"-", u"@", {}, {}, u"EG", u"S"}, u"@-"},
    Alphabet{"line art", {u" ", u"+-|─│┌┐└┘├┤┬┴┼", {}, {}, u"EGBF", u"SA"}, u"+-|│"},
    Alphabet{"micromouse line art", {u" ", u"O-|", {}, {}, u"EGBF", u"SA"}, u"|"},
    Alphabet{{}, {u"0", u"1", {}, {}, u"EGBF3", u"SA2"}, u"0123"},
    Alphabet{{}, {u". ░⬜", u"X*%█▓■⬛", {}, {}, u"EGBF", u"SA"}, u"X*%█▓■⬛", Wall},
    Alphabet{{}, {u"-", u"#X*%█", {}, {}, u"EGBF", u"SA"}, u"-", Wall},
    Alphabet{{}, {u"_", u"#X*%█", {}, {}, u"EGBF", u"SA"}, u"_", Wall},
};

} // namespace

constexpr TileSet Tiles{Table,
                        "say which are walls with --walls, or which are the ends with --ends",
                        limits::MapCells, Alphabets, u"#X*%█▓■~=P│─┌┐└┘├┤┬┴┼"};

Maze::Maze(Setup setup, Scenario problems)
    : GridProblem(std::move(setup)), scenario(std::move(problems))
{
    for (const Direction way : order) {
        m_ways.push_back(offsetOf(way, false));
    }
    if (hasDiagonals) {
        m_ways.insert(m_ways.end(), {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}});
    }
    QString moves =
        hasDiagonals ? phrase("A move costs 1, or √2 on a diagonal.") : phrase("A move costs 1.");
    if (hasNumbers) {
        moves =
            hasDiagonals
                ? phrase(
                      "A move costs the number in the cell that it enters, times √2 on a diagonal.")
                : phrase("A move costs the number in the cell that it enters.");
    }
    QString reeds =
        hasNumbers ? phrase("Reeds count as 5.") : phrase("Reeds cost five times that.");
    reeds = cells().holds(Costly) ? reeds : QString();
    if (hasNumbers && goal && numberAt(*goal) > 1) {
        moves = phrase("%1 The flag's is %2.", moves, numberAt(*goal));
    }
    m_setup.question =
        phrase("%1 %2 What does the cheapest path from S to the flag cost?", moves, reeds)
            .simplified();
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
        (step.x != 0 && step.y != 0 ? diagonal : straight) += numberAt(path[i]);
    }
    return double(straight) + double(diagonal) * std::numbers::sqrt2;
}

Picture Maze::board() const
{
    Picture picture = GridProblem::board();
    picture.explain = [this, usual = picture.explain](Cell cell) {
        if (cells()[cell] >= CostsTwo) {
            return phrase("%1: costs %2", usual(cell), numberAt(cell));
        }
        return cells()[cell] == Water ? phrase("%1: water", usual(cell)) : usual(cell);
    };
    if (hasNumbers) {
        picture.text = [this](Cell cell, bool) {
            const bool isPlain = cells()[cell] == Floor || cells()[cell] >= CostsTwo;
            return CellText{isPlain && cell != start && cell != goal
                                ? u'+' + QString::number(numberAt(cell))
                                : QString()};
        };
    }
    return picture;
}

std::optional<Scene> Maze::edit(const Stroke &stroke) const
{
    auto edited = GridProblem::edit(stroke);
    if (edited) {
        if (stroke.brush == "cost" && gridOf(edited->input.value_or(Input{})) != &grid()) {
            edited->options.set(Costs.id, "true");
        }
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
    if (method == "dijkstra" || method == "astar") {
        rules.costOf = [this](Cell from, Cell to) {
            return double(costOf(from, to - from)) / Straight;
        };
        rules.guessFrom = [this, weight = method == "astar" ? options()[Weight] : 0](Cell cell) {
            return weight * double(estimate(heuristic, cell, goal.value_or(cell))) / Straight;
        };
    }
    return rules;
}

QString answerText(double cost)
{
    return QString::number(cost, 'f', cost == std::floor(cost) ? 0 : 8);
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
