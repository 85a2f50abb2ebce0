#pragma once

#include "core/frame/role.h"
#include "core/grid/grid.h"
#include "core/kit/scene.h"

// An input that is a grid: the table that a lesson declares for it, its model, and changes to that.

namespace gridstep {

/// One way of editing by clicking on the grid.
struct Brush
{
    const char *id = "";
    const char *label = "";
    const char *hint = "";
    const char *clear =
        ""; ///< If set, the label of a button that unsets the option with the brush's id.
    const char *prompt = ""; ///< If set, a click asks for a text with these words.
};

/// One kind of thing that a cell of an input can hold.
struct Tile
{
    const char *characters; ///< Any of these is read, in either case. The first is written.
    Role role;
    const char *art = nullptr; ///< A drawing under resources/art.
    const char *legend = "";   ///< Empty to leave it out of the legend.
    Brush brush;               ///< The tool that puts it down, if there is one.
    bool isPiece = false;      ///< A drag moves it, where otherwise it paints.
    /// If set, there is just one. It stands on the ground, and this option holds its place.
    const OptionOf<Cell> *marker = nullptr;
    bool mayRepeat =
        false; ///< A file may have several of this marker, for the lesson to choose from.

    const char *name = ""; ///< What an alphabet calls it, where the legend's words will not do.

    /// What it counts as in a grid of numbers. Those from 2 to 9 stand in order, and one brush
    /// paints them all.
    int number = 0;
    static constexpr int OwnNumber = -1; ///< For the last tile: see `TileGrid::numbers`.
};

/// What a message or a list calls a tile: "wall", "start" or "empty".
QString nameOf(const Tile &tile);

/// Another way of writing a lesson's tiles.
struct Alphabet
{
    static constexpr std::size_t MostTiles = 6;

    const char *name = "";                         ///< Empty unless it is a known format.
    std::array<QStringView, MostTiles> characters; ///< For each tile, in either case.
    QStringView needs;      ///< It is tried only on a grid that has one of these.
    int oneOf = -1;         ///< The tile, if any, for which a grid uses just one of the characters.
    bool isForMaps = false; ///< It is tried on a Moving AI map, and on nothing else.
};

/// A lesson's tiles. The first is the empty ground. A table of two also reads 0 and 1.
struct TileSet
{
    std::span<const Tile> tiles;
    const char *hint = ""; ///< Ends the message about a stray character: "use . and #".
    Count mostCells = 0;
    std::span<const Alphabet> alphabets; ///< Tried in order, before the tiles' own characters.
    QStringView
        solids; ///< If a space can be ground: what may fill a grid that has no other ground.
    bool takesAnything = false; ///< Every character, and every colour of a picture, is a tile.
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
    TileGrid(const TileSet &table, TileCells all, std::shared_ptr<const NumberGrid> own = {})
        : set(table), cells(std::move(all)), numbers(std::move(own))
    {}

    const TileSet &set;
    TileCells cells; ///< The top row first.
    /// For the cells whose tile has `OwnNumber`, if there are any. An edit leaves it as it is.
    std::shared_ptr<const NumberGrid> numbers;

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

} // namespace gridstep
