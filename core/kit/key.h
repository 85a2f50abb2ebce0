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
constexpr OptionOf<bool> TrimSpaces("trim-spaces", words("Drop the spaces at the edges"),
                                    words("spaces at the edges of the file are not cells"),
                                    ForEdges);
constexpr OptionOf<bool> OwnKey("own-key", words("Use the lesson's own key"),
                                words("each character means what it does in the lesson's own key"),
                                ForEdges);
inline constexpr std::array HeaderChoices{Choice{"yes", words("Yes")}, Choice{"no", words("No")}};
enum class HasHeader : std::uint8_t { Yes, No };
constexpr OptionOf<HasHeader>
    Header("header", words("Header"),
           words("whether a first row such as 0, 1, 2 names the columns, or 3 2 is the size"),
           {.choices = HeaderChoices, .placement = Placement::Reading, .tiedToInput = true});
constexpr OptionOf<double>
    LandAbove("land-above", words("Land above"),
              words("numbers over N are one kind of land, and the rest is water"),
              {.shape = "N", .placement = Placement::Reading, .tiedToInput = true});
constexpr OptionOf<bool> AsDrawn("as-drawn", words("Every character is a cell"),
                                 words("every character is a cell, also in wide line art"),
                                 ForEdges);

/// Beside queens, any one other character is the empty square.
constexpr Key BesideQueens{.characters = {u".#-_*+XO0 ·□", u"RQ♛♕"}, .needs = u"RQ♛♕", .oneOf = 0};

/// An input on its way to a model.
struct Draft
{
    GridFrame frame;
    Sheet sheet;
    const Key *key = nullptr; ///< Null for the tiles' own characters.
    QString hint;             ///< Ends the message about a character that has no meaning.
    bool isOfOldScene = false;
};

/// Finds an input's frame and cuts it into cells. Notes any doubt about either.
Result<Draft> draftOf(Input &input, const TileSet &set);

/// Gives each symbol its meaning: by the options where they speak, and otherwise by the first key
/// that knows them all. If none does, the nearest leaves some unknown.
void chooseKey(Draft &draft, const TileSet &set, const Options &options);

/// Notes that of two characters, the other could be the wall. The first is the one that was taken.
Doubt &doubtTheWall(Input &input, const QString &wall, const QString &floor, const TileSet &set);

/// Gives the input its model, its markers and its symbols, and says how it was read. It does so as
/// far as it can even if it fails, so that a preview has something to show.
[[nodiscard]] Failure applyKey(Input &input, const Draft &draft, const TileSet &set);

/// Refuses a grid that is not of the size that its frame states. `drawn` is its size before any
/// cells were merged.
[[nodiscard]] Failure checkFrame(Input &input, const Draft &draft, Box drawn);

/// All of those in turn.
[[nodiscard]] Failure readTiles(Input &input, const TileSet &set);

/// If the text is one number and no more, makes that imply an option.
bool readLoneNumber(Input &input, const Option &option);

} // namespace gridstep
