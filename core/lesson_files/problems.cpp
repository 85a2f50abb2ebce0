#include "core/lesson_files/problems.h"

#include "core/kit/grid_reader.h"
#include "core/own/board.h"

#include <QRegularExpression>

namespace gridstep::lesson_files {
namespace {

int tileOf(QChar character, const TileSet &set)
{
    const auto found = std::ranges::find(
        set.tiles, character, [](const Tile &tile) { return QChar(tile.characters[0]); });
    return found == set.tiles.end() ? Symbol::Unknown : int(found - set.tiles.begin());
}

/// Without the empty ones at its end.
QStringList linesIn(const QString &text)
{
    static const QRegularExpression end("\r\n?|\n");
    QStringList lines = text.split(end);
    while (!lines.isEmpty() && lines.back().isEmpty()) {
        lines.removeLast();
    }
    return lines;
}

} // namespace

Picture OfCells::board() const
{
    Picture picture = GridProblem::board();
    picture.text = [this, board = own::Board{.kinds = kinds()}](Cell cell, bool) {
        return CellText{board.written(grid().set.tiles[cells()[cell]].characters)};
    };
    return picture;
}

QMap<QString, LegendEntry> OfCells::kinds() const
{
    QMap<QString, LegendEntry> all;
    for (const Tile &tile : grid().set.tiles) {
        all[tile.characters] = {tile.role, tile.legend};
    }
    return all;
}

std::optional<Scene> OfText::edit(const Stroke &stroke) const
{
    Scene edited = scene();
    edited.input = Input{phrase("Input"), stroke.typed};
    return stroke.cells.empty() ? std::optional(edited) : std::nullopt;
}

std::optional<Structure> OfText::inputShown(const std::vector<TextSpan> &) const
{
    constexpr qsizetype MostLines = 8;
    const QStringList lines = linesIn(*plainText());
    Structure shown{.title = phrase("Input"), .more = std::max<Count>(lines.size() - MostLines, 0)};
    for (const QString &line : lines.mid(0, MostLines)) {
        shown.chips.push_back(
            {line.size() > 40 ? line.left(39) + u'…' : line + (line.isEmpty() ? " " : ""),
             Role::GroundDark});
    }
    return shown;
}

Result<QString> OfText::plainText() const
{
    return linesIn(scene().input.value_or(Input{}).text).join(u'\n') + u'\n';
}

QJsonArray OfText::arguments(bool) const
{
    QJsonArray all;
    return all << QJsonArray::fromStringList(linesIn(*plainText()));
}

Result<TileCells> cellsIn(const QString &text, const TileSet &set)
{
    const QStringList rows = linesIn(text);
    const int space = tileOf(u' ', set);
    Count width = rows.value(0).size();
    for (const QString &row : space != Symbol::Unknown ? rows : QStringList()) {
        width = std::max<Count>(width, row.size()); // An editor drops the spaces at a line's end.
    }
    if (width == 0) {
        return Error{phrase("there are no cells")};
    }
    if (const Failure failure = checkGridSize(width, rows.size(), set.mostCells)) {
        return *failure;
    }
    std::vector<std::uint8_t> cells;
    for (Count line = 1; const QString &row : rows) {
        for (Count column = 1;
             const QChar character : space != Symbol::Unknown ? row.leftJustified(width) : row) {
            if (tileOf(character, set) == Symbol::Unknown) {
                return Error{phrase("%1 is no kind of cell; %2", quoted(character), set.hint), line,
                             column};
            }
            cells.push_back(std::uint8_t(tileOf(character, set)));
            ++column;
        }
        if (std::ssize(cells) != width * line) {
            return Error{
                phrase("there are %1 cells, but the first row has %2", Count{row.size()}, width),
                line};
        }
        ++line;
    }
    return TileCells(width, std::move(cells));
}

Failure readGrid(Input &input, const TileSet &set)
{
    if (auto cells = cellsIn(input.text, set)) {
        input.model = std::make_shared<TileGrid>(set, std::move(*cells));
        return std::nullopt;
    }
    auto draft = draftOf(input, set);
    if (!draft) {
        return draft.error();
    }
    for (Symbol &symbol : draft->sheet.symbols) {
        symbol.meaning = tileOf(symbol.text().front(), set);
    }
    const Failure failure = applyAlphabet(input, *draft, set);
    return failure ? failure : checkStatedSize(input, *draft, draft->sheet.cells.box());
}

Failure readText(Input &input)
{
    if (input.text.size() > limits::CountedCells) {
        return Error{phrase("the input is longer than %1 characters", limits::CountedCells)};
    }
    input.model = std::make_shared<Model>();
    return std::nullopt;
}

} // namespace gridstep::lesson_files
