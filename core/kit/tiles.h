#pragma once

#include "core/frame/role.h"
#include "core/grid/grid.h"
#include "core/input/lines.h"
#include "core/kit/scene.h"

// An input that is a grid: the table that a lesson declares for it, its model, and changes to that.

namespace gridstep {

/// One way of editing by clicking on the grid.
struct Brush
{
    const char *id = "";
    Words label;
    Words hint;
    Words clear; ///< If set, the label of a button that unsets the option with the brush's id.
};

/// One kind of thing that a cell of an input can hold.
struct Tile
{
    const char *characters; ///< Any of these is read, in either case. The first is written.
    Role role;
    const char *art = nullptr; ///< A drawing under resources/art.
    Words legend;              ///< Empty to leave it out of the legend.
    Brush brush;               ///< The tool that puts it down, if there is one.
    bool isPiece = false;      ///< A drag moves it, where otherwise it paints.
    /// If set, there is just one. It stands on the ground, and this option holds its place.
    const OptionOf<Cell> *marker = nullptr;
};

/// A lesson's tiles. The first is the empty ground. A table of two also reads 0 and 1.
struct TileSet
{
    std::span<const Tile> tiles;
    Words hint; ///< Ends the message about a stray character: "use . and #".
    Count mostCells = 0;
};

/// Each cell holds the place of its tile in the table.
using TileCells = Grid<std::uint8_t>;

/// A change of some cells, as the bits that it flips. Applying it again undoes it.
struct Patch
{
    struct Flip
    {
        std::uint32_t index;
        std::uint8_t bits;
    };

    std::vector<Flip> flips;
};

struct TileGrid : Model
{
    TileGrid(const TileSet &table, TileCells all) : set(table), cells(std::move(all)) {}

    const TileSet &set;
    TileCells cells; ///< The top row first.

    /// A line a row, with the markers whose places are among these options.
    QString text(const Options &markers) const;
    std::shared_ptr<const TileGrid> patched(const Patch &patch) const;
    /// What turns this into the other, unless that is of another size or mostly different.
    std::optional<Patch> patchTo(const TileGrid &other) const;
};

/// Null if the input is no grid, or has not been read.
inline const TileGrid *gridOf(const Input &input)
{
    return dynamic_cast<const TileGrid *>(input.model.get());
}

/// An input that holds these cells and has no text.
Input inputOf(const QString &name, const TileSet &set, TileCells cells);

/// Gives an input its model, from lines in the table's own characters.
[[nodiscard]] Failure readTiles(Input &input, const TextLines &lines, const TileSet &set);
/// The same from all of its text.
[[nodiscard]] Failure readTiles(Input &input, const TileSet &set);

} // namespace gridstep
