#include "core/kit/tiles.h"

#include "core/input/character_grid.h"

#include <cstring>

namespace gridstep {

QString TileGrid::text(const Options &markers) const
{
    Grid<char> characters =
        cells.converted([this](std::uint8_t tile) { return set.tiles[tile].characters[0]; });
    for (const Tile &tile : set.tiles) {
        if (const auto place = tile.marker != nullptr ? markers.find(*tile.marker) : std::nullopt) {
            characters[*place] = tile.characters[0];
        }
    }
    return gridText(characters);
}

std::shared_ptr<const TileGrid> TileGrid::patched(const Patch &patch) const
{
    const auto copy = std::make_shared<TileGrid>(*this);
    for (const Patch::Flip &flip : patch.flips) {
        copy->cells[cells.box().cellAt(flip.index)] ^= flip.bits;
    }
    return copy;
}

std::optional<Patch> TileGrid::patchTo(const TileGrid &other) const
{
    const Box box = cells.box();
    if (other.cells.box() != box || &other == this) {
        return &other == this ? std::optional(Patch{}) : std::nullopt;
    }
    // Nearly every stretch is the same in both, which one call of the library can tell.
    constexpr Count Stretch = 256;
    const std::uint8_t *from = cells.values().data();
    const std::uint8_t *to = other.cells.values().data();
    Patch patch;
    for (Count first = 0; first < box.area(); first += Stretch) {
        const Count length = std::min(Stretch, box.area() - first);
        if (std::memcmp(from + first, to + first, length) == 0) {
            continue;
        }
        for (Count at = first; at < first + length; ++at) {
            if (from[at] != to[at]) {
                patch.flips.push_back({std::uint32_t(at), std::uint8_t(from[at] ^ to[at])});
            }
        }
        if (std::ssize(patch.flips) > Stretch + box.area() / 64) {
            return std::nullopt;
        }
    }
    return patch;
}

Input inputOf(const QString &name, const TileSet &set, TileCells cells)
{
    return {.name = name, .model = std::make_shared<TileGrid>(set, std::move(cells))};
}

Failure readTiles(Input &input, const TextLines &lines, const TileSet &set)
{
    Alphabet alphabet{.description = set.hint};
    std::array<std::uint8_t, 128> tileOf{};
    for (std::size_t index = 0; index < set.tiles.size(); ++index) {
        const Tile &tile = set.tiles[index];
        alphabet.symbols += tile.characters;
        alphabet.once += tile.marker != nullptr ? tile.characters : "";
        for (const char character : std::string_view(tile.characters)) {
            tileOf[character] = std::uint8_t(tile.marker != nullptr ? 0 : index);
        }
    }
    // "0." is how a printed array of floats writes 0, so digits win a tie with dots.
    if (const Count digits = countSymbols(lines, u"01");
        set.tiles.size() == 2 && digits > 0 && digits >= countSymbols(lines, alphabet.symbols)) {
        alphabet = {"01", phrase("a grid of digits uses 0 and 1 only")};
        tileOf['1'] = 1;
    }
    const auto characters = readGrid(lines, alphabet, set.mostCells);
    if (!characters) {
        return characters.error();
    }
    const std::string_view all(characters->values().data(), characters->values().size());
    for (const Tile &tile : set.tiles) {
        if (const auto at = tile.marker != nullptr ? all.find_first_of(tile.characters) : all.npos;
            at != all.npos) {
            input.implied.set(*tile.marker, characters->box().cellAt(Count(at)));
        }
    }
    input.model = std::make_shared<TileGrid>(
        set, characters->converted([&tileOf](char character) { return tileOf[character]; }));
    return std::nullopt;
}

Failure readTiles(Input &input, const TileSet &set)
{
    const auto lines = gridLines(input.text, input.notices);
    return lines ? readTiles(input, *lines, set) : lines.error();
}

} // namespace gridstep
