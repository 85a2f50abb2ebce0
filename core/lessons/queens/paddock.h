#pragma once

#include "core/grid/sight.h"
#include "core/kit/lesson.h"

namespace gridstep::queens {

constexpr Count LargestCounted = 16;
constexpr Count LargestStepped = 13; ///< It takes 60 million tries, and size 14 six times as many.
constexpr Count LargestForFirst = 24;

constexpr OptionOf<Count> Side("size", "Size", "the rows, the columns and the raptors to place",
                               {.shape = "N",
                                .fallback = "8",
                                .least = 1,
                                .most = LargestForFirst,
                                .placement = Placement::Question});
constexpr OptionOf<std::vector<Cell>>
    Fixed("raptor", "Raptors", "fix a raptor here; may be repeated",
          {.shape = "ROW,COL", .placement = Placement::Hidden, .isRowFirst = true});
constexpr OptionOf<bool> FirstOnly("first", "Stop at the first solution",
                                   "stop at the first solution, and answer 1 or 0");

/// Takes the size from a number, or that and the fixed raptors from a board.
Failure readBoard(Input &input);

/// A solution: the column of the raptor in each row.
using Columns = std::vector<Count>;

/// The board, whose cells are (x = column, y = row), and the raptors that are fixed on it.
class Paddock : public Problem
{
public:
    static Failure check(Setup &setup);
    explicit Paddock(Setup setup);

    const Count side = options()[Side];
    const Box box = Box::ofSize(side, side);
    const bool stopsAtFirst = options()[FirstOnly];
    const std::vector<Cell> fixed; ///< Row by row.
    /// Fixed raptors that attack each other. With any, there is no solution.
    const std::vector<CellPair> clashes = pairsInSight(fixed, box);

    /// The first row from this one on that has no fixed raptor, or `side`.
    Coordinate freeRowFrom(Coordinate row) const;
    /// Where a raptor that attacks a square of the row at hand can be.
    std::span<const Direction> waysToLook() const;
    /// Refuses a size past this, unless the search stops at its first solution.
    Failure checkSize(Count largest) const;
    Outcome outcomeOf(Count solutions, const Columns &first) const;

    Picture board() const override;
    Result<QString> plainText() const override { return QString::number(side) + u'\n'; }
    QJsonObject constants() const override;
    std::vector<Mistake> mistakes() const override;
    std::optional<Scene> edit(const Stroke &stroke) const override;
};

} // namespace gridstep::queens
