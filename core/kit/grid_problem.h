#pragma once

#include "core/kit/problem.h"
#include "core/kit/tiles.h"

#include <map>

namespace gridstep {

/// The problem of a lesson with a table of tiles. It draws the board, and edits it by the table's
/// brushes. Its cells are numbered as the axes have them.
class GridProblem : public Problem
{
public:
    /// Refuses a marker that is off the grid, and notes one that is still to be placed.
    [[nodiscard]] static Failure check(Setup &setup);
    explicit GridProblem(Setup setup, Axes axes = {});

    const TileCells &cells() const { return *m_cells; }
    Box box() const { return m_cells->box(); }
    const Axes &axes() const { return m_axes; }

    /// Whether a cell is off the grid, or holds a tile whose role is `Blocked`.
    bool isBlocked(Cell cell) const
    {
        return !box().contains(cell) || grid().set.tiles[cells()[cell]].role == Role::Blocked;
    }
    /// Where the markers stand that have been placed, in the order of the table.
    std::vector<Cell> markers() const;

    Picture board() const override;
    /// The size, and then a line a row, from row 0.
    Result<QString> plainText() const override;
    bool grabs(const QString &brush, Cell cell) const override;
    std::optional<Scene> edit(const Stroke &stroke) const override;

protected:
    const TileGrid &grid() const { return *gridOf(*scene().input); }
    /// The input with another model, and a name that says so.
    Input editedInput(std::shared_ptr<const TileGrid> model) const;

private:
    void clearUnder(const Tile &marker);
    const Tile *markerTaken(const QString &brush, Cell cell) const;
    const Tile *tileOf(const QString &brush) const;
    std::map<Cell, std::uint8_t> changesBy(const Stroke &stroke, const Tile &tile) const;

    Axes m_axes;
    std::shared_ptr<const TileCells> m_cells;
};

/// For an action: a copy of the input's cells, with row 0 at the bottom if `yUp`, and the way back.
TileCells cellsOf(const Setup &setup, bool yUp = false);
void setCells(Setup &setup, TileCells cells, bool yUp = false);

/// An action: gives the input another size. Cells keep their numbers, and markers stay on the grid.
[[nodiscard]] Failure resize(Setup &setup, GridSize size, bool yUp = false);

/// The same to the option `Size`, if that is given. With no input, it starts from an empty one.
[[nodiscard]] Failure resizeOrMake(Setup &setup, const QString &name, GridSize usual);

} // namespace gridstep
