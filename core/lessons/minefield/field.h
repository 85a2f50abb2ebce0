#pragma once

#include "core/kit/lesson.h"
#include "core/lessons/minefield/digits.h"

namespace gridstep::minefield {

constexpr OptionOf<Count> Limit("limit", "Limit", "the largest digit sum that is safe",
                                {.shape = "N",
                                 .fallback = "23",
                                 .least = -1'000'000'000,
                                 .most = 1'000'000'000,
                                 .placement = Placement::Question});
constexpr OptionOf<Count> Axis("axis", "Keep x and y within ±", "keep x and y between -N and N",
                               {.shape = "N", .least = 0});
constexpr OptionOf<Cell> StartAt("start", "Start", "where the walker begins",
                                 {.shape = "X,Y", .fallback = "0,0", .placement = Placement::More});
constexpr OptionOf<Box> Within("box", "Keep inside a box", "keep inside this box, ends included",
                               {.shape = "X0,Y0,X1,Y1", .placement = Placement::More});
constexpr OptionOf<bool> Plot("plot", "Plot area against limit",
                              "show the plot of area against limit in the window",
                              {.placement = Placement::More, .onlyChangesView = true});

/// The plane of mines, and what is said of its cells.
class Field : public Problem
{
public:
    static std::vector<Option> allOptions();
    static Failure check(Setup &setup);
    explicit Field(Setup setup);

    const Count limit = options()[Limit];
    const Cell start = options()[StartAt];
    const std::optional<Box> edge; ///< Without one, the plane goes on for ever.
    /// A box that the walker cannot leave, or the reason that it is too large to search.
    const Result<Box> enclosure;

    bool isMine(Cell cell) const { return digitSum(cell) > limit; }
    NeighbourOrder order() const { return options().find(Order).value_or(usualOrder(m_axes.yUp)); }
    /// The steps to a cell's four neighbours, in that order.
    std::array<Cell, 4> ways() const;

    QString whyMine(Cell cell) const;
    QString startIsMine() const;
    /// "Its digits: 5 + 2 = 7, over 6."
    QString sumAsReason(Cell cell) const;
    /// For a step at which a fill first meets a cell.
    Ask askIsItAMine() const;
    /// Whether a cell is only just safe, or only just a mine.
    bool isCloseCall(Cell cell) const { return digitSum(cell) == limit + (isMine(cell) ? 1 : 0); }

    /// The outcome of a search that reached these cells.
    Outcome outcomeOf(CellSet reached, const Recorder &record,
                      Role safeButCutOff = Role::CutOff) const;
    /// Answers `--cell`, if it was given. `stateOf` takes the coordinates as digits.
    void
    answerCell(Outcome &outcome,
               const std::function<CellState(const QString &, const QString &)> &stateOf) const;

    /// Writes the digit sums round the cell in hand, and at the end marks what was not reached.
    void finish(const Moment &now, Frame &frame) const;

    Picture board() const override;
    Result<QString> plainText() const override;
    QJsonObject constants() const override;
    std::vector<Mistake> mistakes() const override;
    void conceal(Frame &frame) const override;
    std::optional<Scene> edit(const Stroke &stroke) const override;
    std::optional<VisitRules> visitRules(const QString &method) const override;

private:
    /// The cells worth seeing.
    Box region() const;
    bool isCutShort(const CellSet &reached) const;

    Axes m_axes;
};

/// A field made quick to ask about, for the cells of a box and the ring around it.
class Mines
{
public:
    Mines(const Field &field, const Box &enclosure);

    /// Every cell that a search can look at.
    const Box &box() const { return m_box; }
    int columnSum(Coordinate x) const { return m_columnSums[x - m_box.low.x]; }
    int rowSum(Coordinate y) const { return m_rowSums[y - m_box.low.y]; }
    bool isMine(Cell cell) const { return columnSum(cell.x) + rowSum(cell.y) > m_limit; }
    bool isOutside(Cell cell) const { return m_edge && !m_edge->contains(cell); }

private:
    Count m_limit;
    Box m_box;
    std::optional<Box> m_edge;
    std::vector<std::uint8_t> m_columnSums;
    std::vector<std::uint8_t> m_rowSums;
};

/// The cells that can be reached, found 64 at a time. The recorder is only for stopping it.
CellSet fillBitwise(const Field &field, const Box &enclosure, Recorder &record);

/// Completes the script of a fill with the steps for a start that is a mine, its box, its legend,
/// its digit sums and the variables `cell` and `limit`.
Result<Script> fillScript(const Field &field, Script script);

} // namespace gridstep::minefield
