#pragma once

#include "core/grid/sight.h"
#include "core/kit/grid_problem.h"
#include "core/kit/lesson.h"
#include "core/text/direction_names.h"

namespace gridstep::raptors {

enum class Origin : std::uint8_t { Top, Bottom };
constexpr std::array OriginChoices{Choice{"top", "At the top"}, Choice{"bottom", "At the bottom"}};

constexpr OptionOf<Origin> RowZero("origin", "Row 0 is", "where row 0 is",
                                   {.fallback = "top", .choices = OriginChoices});
constexpr OptionOf<Cell> AskedSquare(
    "square", "Ask about one square", "ask about this square alone",
    {.shape = "ROW,COL", .placement = Placement::More, .isRowFirst = true, .tiedToInput = true});
constexpr OptionOf<Direction> AskedWay("direction", "Look one way only",
                                       "ask about this direction alone",
                                       {.choices = DirectionChoices, .placement = Placement::More});
constexpr OptionOf<std::vector<Cell>>
    Guesses("guess", "Guesses", "a square that the class thinks is safe; may be repeated",
            {.shape = "ROW,COL",
             .placement = Placement::Hidden,
             .isRowFirst = true,
             .onlyChangesView = true,
             .tiedToInput = true});

/// Every method keeps its count of safe squares under this name.
constexpr Value<Count> SafeCount{"safe count"};

/// The rows, columns and diagonals that hold a raptor. A square is in danger if it is on one.
class ThreatLines
{
public:
    explicit ThreatLines(const Box &box)
        : m_height(box.height()),
          m_rows(box.height()),
          m_columns(box.width()),
          m_sums(box.width() + box.height()),
          m_differences(box.width() + box.height())
    {}

    void add(Cell raptor)
    {
        ++m_rows[raptor.y];
        ++m_columns[raptor.x];
        ++m_sums[raptor.x + raptor.y];
        ++m_differences[raptor.x - raptor.y + m_height];
    }
    /// How many raptors the four lines through a square hold.
    int threatsTo(Cell square) const
    {
        return m_rows[square.y] + m_columns[square.x] + m_sums[square.x + square.y]
               + m_differences[square.x - square.y + m_height];
    }
    bool threaten(Cell square) const { return threatsTo(square) > 0; }

private:
    Count m_height;
    std::vector<int> m_rows;
    std::vector<int> m_columns;
    std::vector<int> m_sums;        ///< Along one diagonal, row + column stays the same.
    std::vector<int> m_differences; ///< Along the other, column - row does.
};

/// A board whose cells are (x = column, y = row), in the user's own numbering of rows.
class Board : public GridProblem
{
public:
    explicit Board(const Setup &setup);

    const std::optional<Cell> askedSquare = options().find(AskedSquare);
    const std::optional<Direction> askedWay = options().find(AskedWay);

    bool contains(Cell cell) const { return box().contains(cell); }
    bool hasRaptor(Cell cell) const { return cells()[cell] != 0; }
    const std::vector<Cell> &raptors() const { return m_raptors; }
    /// (dc, dr) for a direction. North is up the screen, so dr's sign depends on row 0.
    Cell offset(Direction direction) const { return offsetOf(direction, axes().yUp); }
    /// Where a ray from a square stops: on the nearest raptor, or just off the board.
    Cell endOfRay(Cell from, Direction direction) const;

    bool isSafe(Cell square) const { return !m_lines.threaten(square); }
    /// In the direction that was asked about, if one was.
    bool isAskedSquareSafe() const;
    CellSet safeSquares() const;
    /// "(2, 3) is threatened by (0, 3)"
    QString explain(Cell square) const;
    std::vector<Ray> threatsTo(Cell square) const;

    /// The squares from which a look this way meets no raptor.
    Count squaresWithClearView(Direction way) const;

    /// The safe squares are unset if the method never ends.
    Outcome outcomeOf(std::optional<CellSet> safe) const;
    /// "13 of the 61 empty squares are safe."
    QString summary(Count safe) const;
    /// The tally and the guesses, which are judged once the whole board has been.
    void show(const Moment &now, Frame &frame, bool isJudged) const;

    /// Fills in what the scripts that judge the whole board have in common.
    Script completed(Script script) const;
    Structure directionTable(std::optional<Direction> lit) const;
    /// A question about the next row, for the first step after a step "row".
    Ask whichAreSafe() const;

    Picture board() const override;

    std::optional<Scene> edit(const Stroke &stroke) const override;
    QJsonObject constants() const override;
    Result<QString> answerFrom(const QJsonValue &result, bool isRowFirst) const override;
    std::vector<Mistake> mistakes() const override;
    std::optional<VisitRules> visitRules(const QString &method) const override;

private:
    Frame instantResult() const;
    Effect effectOf(Cell square, Count safe) const;
    /// Adds every raptor's rays to the picture of a board that has been judged.
    void showThreats(Frame &frame, Count safe) const;
    void showGuesses(Frame &frame, bool isJudged) const;
    QString judgeGuesses(Count safe) const;

    ThreatLines m_lines{box()};
    std::vector<Cell> m_raptors = cells().placesOf(1);
    std::vector<Cell> m_guesses;
    std::vector<CellPair>
        m_flagged; ///< Raptors that attack each other, unless they are too many to draw.
};

/// The variables of a ray that has come to a square.
Variables variablesOfRay(Cell at, Cell offset);
/// A line along every square from one to another, less the last if that is off the board.
Ray rayBetween(const Board &board, Cell from, Cell to, Role role);

/// Reads a grid of tiles, a list of squares, or the queens of a FEN position.
Failure readBoard(Input &input);
extern const TileSet Tiles;

} // namespace gridstep::raptors
