#include "core/kit/stored_grid.h"

#include <QJsonArray>

namespace gridstep {
namespace {

constexpr std::uint8_t NoTile = 255;

bool hasOwnNumber(const TileSet &set, std::uint8_t tile)
{
    return set.tiles[tile].number == Tile::OwnNumber;
}

/// Whether the text is the grid as it would be written, with nothing hidden beneath a marker.
bool saysItAll(const Input &input, const TileGrid &grid, const QString &lines)
{
    const auto hidesSomething = [&](const Tile &tile) {
        const auto at = tile.marker != nullptr ? input.implied.find(*tile.marker) : std::nullopt;
        return at && grid.cells[*at] != 0;
    };
    return !grid.numbers && std::ranges::none_of(grid.set.tiles, hidesSomething)
           && (input.text.isEmpty() || grid.text(input.implied).trimmed() == lines.trimmed())
           && !lines.front().isSpace()
           && grid.set.tiles[grid.cells.values().back()].characters[0] != ' ';
}

} // namespace

QJsonObject storedFormOf(const Input &input, const QString &lines)
{
    const TileGrid *grid = gridOf(input);
    if (grid == nullptr) {
        return input.stored;
    }
    QJsonObject implied;
    for (const QString &id : input.implied.all().keys()) {
        implied[id] = input.implied.text(id);
    }
    QJsonObject form{{"options", implied}};
    if (!input.alsoRead.isEmpty()) {
        form["follows"] = QJsonArray::fromStringList(input.alsoRead);
    }
    if (!saysItAll(input, *grid, lines)) {
        const QString text = TileGrid(grid->set, grid->cells).text({});
        form["grid"] = QJsonArray::fromStringList(text.split(u'\n', Qt::SkipEmptyParts));
    }
    QStringList numbers;
    for (const Cell cell : grid->numbers ? grid->cells.box() : Box()) {
        if (hasOwnNumber(grid->set, grid->cells[cell])) {
            numbers << QString::number((*grid->numbers)[cell]);
        }
    }
    if (!numbers.isEmpty()) {
        form["numbers"] = numbers.join(u' ');
    }
    return form;
}

Failure restoreGrid(Input &input, const TileSet &set)
{
    const QJsonObject &form = input.stored;
    Error damaged{phrase("the scene is damaged: \"read\" does not hold a grid of this lesson; "
                         "leave it out to have the lines read again")};
    const QStringList rows = form.contains("grid") ? form["grid"].toVariant().toStringList()
                                                   : input.text.trimmed().split(u'\n');
    const Count width = rows.value(0).size();
    if (Failure failure = width == 0 ? damaged : checkGridSize(width, rows.size(), set.mostCells)) {
        return failure;
    }
    std::array<std::uint8_t, 256> tiles{};
    tiles.fill(NoTile);
    for (std::uint8_t index = 0; const Tile &tile : set.tiles) {
        tiles[std::uint8_t(tile.characters[0])] = tile.marker != nullptr ? 0 : index;
        ++index;
    }
    std::vector<std::uint8_t> cells;
    for (const QString &row : rows) {
        std::ranges::transform(row.toLatin1(), std::back_inserter(cells),
                               [&tiles](char c) { return tiles[std::uint8_t(c)]; });
        if (row.size() != width) {
            return damaged;
        }
    }
    const QStringList own = form["numbers"].toString().split(u' ', Qt::SkipEmptyParts);
    std::vector<std::uint16_t> numbers(own.isEmpty() ? 0 : cells.size());
    for (qsizetype at = 0, next = 0; const std::uint8_t tile : cells) {
        const bool takesOne = tile != NoTile && hasOwnNumber(set, tile);
        const int number = takesOne ? own.value(next++).toInt() : 10;
        if (tile == NoTile || number < 10 || number > limits::CellNumber) {
            return damaged;
        }
        if (takesOne) {
            numbers[at] = std::uint16_t(number);
        }
        ++at;
    }
    input.model = std::make_shared<TileGrid>(
        set, TileCells(width, std::move(cells)),
        numbers.empty() ? nullptr : std::make_shared<NumberGrid>(width, std::move(numbers)));
    const QJsonObject implied = form["options"].toObject();
    for (const QString &id : implied.keys()) {
        input.implied.set(id, implied[id].toString());
    }
    input.alsoRead = form["follows"].toVariant().toStringList();
    return std::nullopt;
}

} // namespace gridstep
