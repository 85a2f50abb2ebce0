#pragma once

#include "core/kit/grid_problem.h"
#include "core/kit/lesson.h"
#include "core/trace/huge.h"

namespace gridstep::galaxies {

/// Holds any sum that the limits allow: the largest is under 10^37.
using Distance = Huge;

constexpr OptionOf<Count> Factor("factor", "Factor", "how many lines each empty line becomes",
                                 {.shape = "N",
                                  .fallback = "2",
                                  .least = 1,
                                  .most = 1'000'000'000'000'000'000,
                                  .placement = Placement::Question});
constexpr OptionOf<TwoNumbers>
    Measured("pair", "Measure two galaxies",
             "give the distance of two galaxies, numbered from 1 in reading order",
             {.shape = "A,B",
              .least = 1,
              .placement = Placement::More,
              .onlyChangesView = true,
              .tiedToInput = true});

/// Where a galaxy is after the expansion.
struct Position
{
    Distance row;
    Distance column;
};

inline Distance manhattan(const Position &a, const Position &b)
{
    const auto apart = [](const Distance &p, const Distance &q) { return p < q ? q - p : p - q; };
    return apart(a.row, b.row) + apart(a.column, b.column);
}

/// The rows of a universe, or its columns.
struct Lines
{
    std::vector<std::uint16_t> galaxies; ///< How many each line holds.
    std::vector<Count> galaxiesBefore;
    std::vector<Count> emptyBefore;
    std::vector<Coordinate> empty;

    Count size() const { return std::ssize(galaxies); }
};

/// The picture from the telescope, before it expands. Galaxies count from 0, in reading order.
class Universe : public GridProblem
{
public:
    explicit Universe(Setup setup);

    const Count factor = options()[Factor];
    Lines rows;
    Lines columns;

    Count size() const { return rows.galaxiesBefore.back(); }
    Count pairs() const { return size() * (size() - 1) / 2; }
    std::vector<Cell> galaxies() const { return cells().placesOf(1); }
    Cell galaxy(Count index) const;
    Count indexOf(Cell galaxy) const;
    /// Where a cell ends up when every empty line gains `growth` more.
    Position expanded(Cell cell, Count growth) const;
    Distance distance(Count a, Count b, Count growth) const;

    Outcome outcomeOf(const Distance &total, Count growth, const Recorder &record) const;

    Picture board() const override;
    Result<QString> plainText() const override;
    QJsonArray arguments(bool isRowFirst) const override;
    bool grabs(const QString &, Cell) const override { return false; }
    std::optional<Scene> edit(const Stroke &stroke) const override;
};

} // namespace gridstep::galaxies
