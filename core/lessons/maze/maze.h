#pragma once

#include "core/kit/grid_problem.h"
#include "core/kit/grid_reader.h"
#include "core/kit/lesson.h"
#include "core/lessons/maze/scenario.h"

namespace gridstep::maze {

constexpr OptionOf<Moves> MovesAllowed("moves", "Moves",
                                       "4, or 8 with diagonals (4; 8 for a Moving AI map)",
                                       {.choices = MoveChoices});
constexpr OptionOf<Cell>
    StartAt("start", "Start", "where the path begins",
            {.shape = "X,Y", .placement = Placement::More, .tiedToInput = true});
constexpr OptionOf<Cell>
    GoalAt("goal", "Goal", "where the path ends",
           {.shape = "X,Y", .placement = Placement::More, .tiedToInput = true});

enum class Heuristic : std::uint8_t { Manhattan, Octile, Euclidean, Zero };
constexpr std::array HeuristicChoices{Choice{"manhattan", "Manhattan"}, Choice{"octile", "Octile"},
                                      Choice{"euclidean", "Euclidean"}, Choice{"zero", "Zero"}};
constexpr OptionOf<Heuristic>
    Guide("heuristic", "Guess at the rest (h)",
          "the guess that guides astar and greedy (manhattan for 4 moves, octile for 8)",
          {.choices = HeuristicChoices, .placement = Placement::More});
constexpr OptionOf<double>
    Weight("weight", "Weight of h", "what astar multiplies its heuristic by",
           {.shape = "W", .fallback = "1", .least = 0, .most = 1000, .placement = Placement::More});

/// The first tiles of the table, in its order.
enum Terrain : std::uint8_t {
    Floor,
    Wall,
    Costly,
    Water,
    GoalMark,
    StartMark,
    CostsTwo,
    CostsMore = CostsTwo + 8
};
extern const TileSet Tiles;

/// Costs are whole numbers of a tiny unit, so that equal routes tie exactly.
using Cost = std::int64_t;
constexpr Cost Straight = Cost{1} << 30;
constexpr Cost Diagonal = 1'518'500'250; ///< Straight times the square root of 2.
constexpr Cost CostlyTimes = 5;

/// A cost as an answer: whole, or to 8 decimals.
QString answerText(double cost);

/// What a heuristic guesses that it costs to get from one cell to another.
Cost estimate(Heuristic heuristic, Cell from, Cell to);

/// Terrain, the moves that it allows, and the ends of the path that is wanted.
class Maze : public GridProblem
{
public:
    Maze(Setup setup, Scenario problems);

    const std::optional<Cell> start = options().find(StartAt);
    const std::optional<Cell> goal = options().find(GoalAt);
    const bool hasDiagonals = options()[MovesAllowed] == Moves::Eight;
    const bool hasNumbers = options()[Costs];
    const NeighbourOrder order = options().find(Order).value_or(usualOrder(false));
    const Scenario scenario;
    const Heuristic heuristic =
        options().find(Guide).value_or(hasDiagonals ? Heuristic::Octile : Heuristic::Manhattan);

    /// The steps to a cell's neighbours, in the order that they are tried.
    const std::vector<Cell> &ways() const { return m_ways; }
    /// A diagonal move may not cut a corner.
    bool allows(Cell from, Cell way) const
    {
        const Cell to = from + way;
        return cells().contains(to) && canEnter(from, to)
               && (way.x == 0 || way.y == 0
                   || (canEnter(from, {to.x, from.y}) && canEnter(from, {from.x, to.y})));
    }
    QString whyBlocked(Cell from, Cell way) const;
    /// What a straight move into a cell costs, as a plain number.
    Count numberAt(Cell cell) const
    {
        const std::uint8_t tile = cells()[cell];
        if (tile < CostsTwo) {
            return tile == Costly ? CostlyTimes : 1;
        }
        return tile == CostsMore ? (*m_numbers)[cell] : tile - CostsTwo + 2;
    }

    /// Whether every cell costs the same to enter.
    bool isEven() const { return !hasNumbers && !cells().holds(Costly); }
    /// Whether one move can cost more than another.
    bool costsDiffer() const { return hasDiagonals || !isEven(); }
    /// About what a move costs.
    Cost usualCost() const { return m_numbers != nullptr ? 1000 * Straight : Straight; }

    Cost costOf(Cell from, Cell way) const
    {
        const Cost distance = way.x == 0 || way.y == 0 ? Straight : Diagonal;
        return distance * numberAt(from + way);
    }
    /// The cost of a path, free of the rounding in `Diagonal`.
    double costOf(const std::vector<Cell> &path) const;

    Picture board() const override;
    Result<QString> plainText() const override;
    QString untold() const override;
    QJsonObject constants() const override;
    QJsonArray arguments(bool isRowFirst) const override;
    Result<QString> answerFrom(const QJsonValue &result, bool isRowFirst) const override;
    std::vector<Mistake> mistakes() const override;
    std::optional<Scene> edit(const Stroke &stroke) const override;
    std::optional<VisitRules> visitRules(const QString &method) const override;

private:
    bool canEnter(Cell from, Cell to) const
    {
        return cells()[to] != Wall && (cells()[to] != Water || cells()[from] == Water);
    }

    std::vector<Cell> m_ways;
    const NumberGrid *m_numbers = grid().numbers.get();
};

const Lesson &lesson();

/// Reads a maze in any known layout and alphabet, and finds its start and its goal.
Failure readMaze(Input &input);
/// A maze with no text.
Input mazeOf(const QString &name, TileCells cells, Cell start, Cell goal);

/// A perfect maze: exactly one path joins any two open cells. It needs 3 rows and 3 columns.
Input backtracker(GridSize size, Random &random);
/// Open ground with walls at random, and the start and the goal in opposite corners.
Input scatter(GridSize size, Random &random);

} // namespace gridstep::maze
