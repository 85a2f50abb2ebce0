#pragma once

#include "core/lesson/puzzle.h"
#include "core/lessons/raptors/solvers.h"

namespace gridstep::raptors {

/// In the order of the lesson's list.
enum class MethodId : std::uint8_t { Look, Eight, Cast, Lines, Typo };

class RaptorPuzzle : public Puzzle
{
public:
    RaptorPuzzle(Setup given, Board board);

    TraceLayout layout() const override { return {method().events, m_board.box().grown(1), 0}; }
    Outcome solve(Recorder &record) const override;
    bool grabs(const QString &brush, Cell cell) const override;
    std::optional<Scene> edit(const Stroke &stroke) const override;
    std::optional<VisitRules> visitRules() const override;

    // In pictures.cpp.
    Picture board() const override;
    void describe(const Cursor &cursor, Frame &frame) const override;
    std::optional<Frame> instantResult() const override;
    void conceal(Frame &frame) const override;

    // In wording.cpp.
    QString sentence(const Cursor &cursor) const override;
    std::optional<Question> question(const Cursor &cursor, const Step &next) const override;

private:
    /// A ray at some step.
    struct RayState
    {
        Direction direction;
        RayEvent event;
        Cell from;
        Cell at;

        Count length() const { return std::max(std::abs(at.x - from.x), std::abs(at.y - from.y)); }
    };

    static Axes axesOf(const Board &board)
    {
        return {.yUp = board.rowZeroIsAtBottom, .rowFirst = true};
    }
    static QString name(Cell cell) { return pairText(cell.y, cell.x); }
    /// The latest ray in that direction, if it starts from the square or raptor in hand.
    static std::optional<RayState> rayAt(const Cursor &cursor, Direction direction);
    static std::optional<RayState> latestRay(const Cursor &cursor);

    bool looksOut() const { return m_method != MethodId::Cast && m_method != MethodId::Lines; }
    /// Whether the steps show only what was asked about, and the whole is solved in silence.
    bool showsAPart() const { return looksOut() && (m_square || m_directions.size() == 1); }
    bool isSafe(Cell square) const
    {
        return !m_board.hasRaptor(square) && !m_lines.threaten(square);
    }
    Count countSafe() const;
    SafeSquares run(Recorder &record) const;
    QString verdictOn(Cell square) const;

    std::vector<Ray> threatsTo(Cell square) const;
    Structure directionTable(std::optional<Direction> lit) const;
    void describeRays(const Cursor &cursor, Frame &frame) const;
    void describeLines(const Cursor &cursor, Frame &frame) const;
    void showGuesses(Picture &picture, bool judged) const;

    QString explain(Cell square) const;
    QString raySentence(const RayState &ray) const;
    QString closingSentence(const Cursor &cursor) const;
    QString summary(Count safe) const;

    Board m_board;
    std::vector<Cell> m_raptors;
    ThreatLines m_lines;
    MethodId m_method;
    std::optional<Cell> m_square;
    std::vector<Direction> m_directions;
    std::vector<Cell> m_guesses;
};

/// A list option's cells, which are written row first.
std::vector<Cell> cellsOf(const Options &options, const QString &id);

/// The board as a file has it, top row first.
QString boardText(const Board &board);

} // namespace gridstep::raptors
