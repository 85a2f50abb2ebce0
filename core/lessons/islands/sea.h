#pragma once

#include "core/kit/calls.h"
#include "core/kit/grid_problem.h"
#include "core/kit/lesson.h"

namespace gridstep::islands {

constexpr OptionOf<Moves> MovesAllowed("moves", "Moves",
                                       "4, or 8 where touching corners join cells too",
                                       {.fallback = "4", .choices = MoveChoices});
constexpr OptionOf<Cell> Bucket(
    "at", "Fill only from", "fill only the patch of this cell, land or water",
    {.shape = "ROW,COL", .placement = Placement::More, .isRowFirst = true, .tiedToInput = true});

/// The first tile is water, and each of the others is a kind of land.
extern const TileSet Tiles;
Failure readSea(Input &input);

/// The number of each cell's island, from 1.
constexpr Layer<Count> Numbers{"numbers"};
/// How many islands there are so far, and the size of the latest.
constexpr Value<Count> Found{"found"};
constexpr Value<Count> Area{"area"};

/// A picture, whose cells are (x = column, y = row).
class Sea : public GridProblem
{
public:
    static Failure check(Setup &setup);
    explicit Sea(Setup setup);

    const bool hasDiagonals = options()[MovesAllowed] == Moves::Eight;
    const std::optional<Cell> bucket = options().find(Bucket);
    const NeighbourOrder order = options().find(Order).value_or(usualOrder(true));

    bool isLand(Cell cell) const { return cells()[cell] != 0; }
    /// Whether a neighbour is on the grid and of the same kind.
    bool isLike(Cell here, Cell next) const
    {
        return cells().contains(next) && cells()[next] == cells()[here];
    }
    /// The steps to a cell's neighbours, in the order that they are tried, and the same in words.
    const std::vector<Cell> &ways() const { return m_ways; }
    QString waysInWords() const;
    /// A sentence for a neighbour that is not like the cells that are being filled.
    QString whyUnlike(Cell next) const;

    /// The outcome of a run that found islands of these sizes, or with the bucket one patch.
    Outcome outcomeOf(std::vector<Count> sizes, Recorder &record) const;
    /// The tally, and each island's number in its cells.
    void show(const Moment &now, Frame &frame) const;
    /// The sentence of the last step.
    QString summary(const Moment &now) const;

    Picture board() const override;
    Result<QString> plainText() const override;
    QString untold() const override;
    QJsonObject constants() const override;
    std::vector<Mistake> mistakes() const override;
    std::optional<Scene> edit(const Stroke &stroke) const override;
    bool grabs(const QString &brush, Cell cell) const override
    {
        return brush != Bucket.id && GridProblem::grabs(brush, cell);
    }

private:
    /// Whether there is more than one kind of land.
    bool isMixed() const;

    std::vector<Cell> m_ways;
};

} // namespace gridstep::islands
