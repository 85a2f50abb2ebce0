#include "core/kit/tiles.h"

#include <cstring>

namespace gridstep {

QString nameOf(const Tile &tile)
{
    if (tile.marker != nullptr) {
        return QString(tile.marker->label).toLower();
    }
    const char *name = qstrlen(tile.name) > 0 ? tile.name : tile.legend;
    return qstrlen(name) > 0 ? name : phrase("empty");
}

QString TileGrid::text(const Options &markers) const
{
    Grid<char> characters =
        cells.converted([this](std::uint8_t tile) { return set.tiles[tile].characters[0]; });
    for (const Tile &tile : set.tiles) {
        if (const auto place = tile.marker != nullptr ? markers.find(*tile.marker) : std::nullopt) {
            characters[*place] = tile.characters[0];
        }
    }
    // Numbers need commas between them, and a size above tells a row of two from one.
    QString text =
        numbers ? QString("%1 x %2\n").arg(cells.height()).arg(cells.width()) : QString();
    for (Count y = 0; y < cells.height(); ++y) {
        for (Count x = 0; numbers && x < cells.width(); ++x) {
            const bool hasOwn = characters[{x, y}] == set.tiles.back().characters[0];
            text += (x > 0 ? "," : "")
                    + (hasOwn ? QString::number((*numbers)[{x, y}]) : QString(characters[{x, y}]));
        }
        text.append(QLatin1String(&characters[{0, y}], numbers ? 0 : cells.width())).append(u'\n');
    }
    return text;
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
    if (other.cells.box() != box || other.numbers != numbers || &other == this) {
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

} // namespace gridstep
