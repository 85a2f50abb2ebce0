#pragma once

#include "core/input/sheet.h"
#include "core/kit/tiles.h"

// Reading a grid: its margins, then its cells, then an alphabet that says what each character
// means.

namespace gridstep {

constexpr Option ForAlphabet{.shape = "CHARS",
                             .least = 1,
                             .most = 200,
                             .placement = Placement::Reading,
                             .tiedToInput = true};
constexpr Option ForEdges{.placement = Placement::Reading, .tiedToInput = true};

constexpr OptionOf<Characters>
    Walls("walls", "Walls", "these are walls, and all else but the ends is floor", ForAlphabet);
constexpr OptionOf<Characters> Pieces("pieces", "Pieces",
                                      "these characters stand on the grid, and all else is empty",
                                      ForAlphabet);
constexpr OptionOf<Characters> Ends(
    "ends", "Ends", "the characters of the start and the goal",
    {.shape = "XY", .least = 2, .most = 2, .placement = Placement::Reading, .tiedToInput = true});
constexpr OptionOf<bool> Costs("costs", "Numbers are costs",
                               "each number is the cost of entering its cell, and 0 is a wall",
                               ForEdges);
constexpr OptionOf<bool> KeepSpaces("keep-spaces", "Keep the spaces at the edges",
                                    "spaces at the edges of the file are cells", ForEdges);
constexpr OptionOf<bool> TrimSpaces("trim-spaces", "Drop the spaces at the edges",
                                    "spaces at the edges of the file are not cells", ForEdges);
constexpr OptionOf<bool> OwnKey("own-key", "Use the lesson's own key",
                                "each character means what it does in the lesson's own key",
                                ForEdges);
inline constexpr std::array HeaderChoices{Choice{"yes", "Yes"}, Choice{"no", "No"}};
enum class HasHeader : std::uint8_t { Yes, No };
constexpr OptionOf<HasHeader>
    Header("header", "Header",
           "whether a first row such as 0, 1, 2 names the columns, or 3 2 is the size",
           {.choices = HeaderChoices, .placement = Placement::Reading, .tiedToInput = true});
constexpr OptionOf<double>
    LandAbove("land-above", "Land above",
              "numbers over N are one kind of land, and the rest is water",
              {.shape = "N", .placement = Placement::Reading, .tiedToInput = true});
constexpr OptionOf<bool> AsDrawn("as-drawn", "Every character is a cell",
                                 "every character is a cell, also in wide line art", ForEdges);

/// Beside queens, any one other character is the empty square.
constexpr Alphabet BesideQueens{
    .characters = {u".#-_*+XO0 ·□", u"RQ♛♕"}, .needs = u"RQ♛♕", .oneOf = 0};

/// An input on its way to a model.
struct Draft
{
    GridText found;
    Sheet sheet;
    const Alphabet *alphabet = nullptr; ///< Null for the tiles' own characters.
    QString hint;                       ///< Ends the message about a character that has no meaning.
    bool isOfOldScene = false;
};

/// Finds an input's rows and cuts them into cells. Notes any doubt about either.
Result<Draft> draftOf(Input &input, const TileSet &set);

/// Gives each symbol its meaning: by the options where they speak, and otherwise by the first
/// alphabet that knows them all. If none does, the nearest leaves some unknown.
void chooseAlphabet(Draft &draft, const TileSet &set, const Options &options);

/// Notes that of two characters, the other could be the wall. The first is the one that was taken.
Doubt &doubtTheWall(Input &input, const QString &wall, const QString &floor, const TileSet &set);

/// Gives the input its model, its markers and its symbols, and says how it was read. It does so as
/// far as it can even if it fails, so that a preview has something to show.
[[nodiscard]] Failure applyAlphabet(Input &input, const Draft &draft, const TileSet &set);

/// Refuses a grid that is not of the size that its margins state. `drawn` is its size before any
/// cells were merged.
[[nodiscard]] Failure checkStatedSize(Input &input, const Draft &draft, Box drawn);

/// All of those in turn.
[[nodiscard]] Failure readTiles(Input &input, const TileSet &set);

/// If the text is one number and no more, makes that imply an option.
bool readLoneNumber(Input &input, const Option &option);

} // namespace gridstep
