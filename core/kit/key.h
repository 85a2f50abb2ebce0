#pragma once

#include "core/input/sheet.h"
#include "core/kit/tiles.h"

// Reading a grid: its frame, then its cells, then a key that says what each character means.

namespace gridstep {

constexpr Option ForKey{.shape = "CHARS",
                        .least = 1,
                        .most = 200,
                        .placement = Placement::Reading,
                        .tiedToInput = true};
constexpr Option ForEdges{.placement = Placement::Reading, .tiedToInput = true};

constexpr OptionOf<Characters> Walls("walls", words("Walls"),
                                     words("these are walls, and all else but the ends is floor"),
                                     ForKey);
constexpr OptionOf<Characters>
    Pieces("pieces", words("Pieces"),
           words("these characters stand on the grid, and all else is empty"), ForKey);
constexpr OptionOf<Characters> Ends(
    "ends", words("Ends"), words("the characters of the start and the goal"),
    {.shape = "XY", .least = 2, .most = 2, .placement = Placement::Reading, .tiedToInput = true});
constexpr OptionOf<bool>
    Costs("costs", words("Numbers are costs"),
          words("each number is the cost of entering its cell, and 0 is a wall"), ForEdges);
constexpr OptionOf<bool> KeepSpaces("keep-spaces", words("Keep the spaces at the edges"),
                                    words("spaces at the edges of the file are cells"), ForEdges);
constexpr OptionOf<bool> AsDrawn("as-drawn", words("Every character is a cell"),
                                 words("every character is a cell, also in wide line art"),
                                 ForEdges);

/// An input on its way to a model.
struct Draft
{
    GridFrame frame;
    Sheet sheet;
    const Key *key = nullptr; ///< Null for the tiles' own characters.
    QString hint;             ///< Ends the message about a character that has no meaning.
};

/// Finds an input's frame and cuts it into cells.
Result<Draft> draftOf(Input &input, const TileSet &set);

/// Gives each symbol its meaning: by the options where they speak, and otherwise by the first key
/// that knows them all. If none does, the nearest leaves some unknown.
void chooseKey(Draft &draft, const TileSet &set, const Options &options);

/// Gives the input its model, its markers and its symbols, and says how it was read. It does so as
/// far as it can even if it fails, so that a preview has something to show.
[[nodiscard]] Failure applyKey(Input &input, const Draft &draft, const TileSet &set);

/// Refuses a grid that is not of the size that its frame states. `drawn` is its size before any
/// cells were merged.
[[nodiscard]] Failure checkFrame(Input &input, const Draft &draft, Box drawn);

/// All of those in turn.
[[nodiscard]] Failure readTiles(Input &input, const TileSet &set);

} // namespace gridstep
