#include "core/lessons/maze/rooms.h"

#include "core/lessons/maze/maze.h"

#include <numeric>

namespace gridstep::maze {
namespace {

/// Where each band of rows or columns begins, and then where the last ends.
using Bands = std::vector<Coordinate>;

Bands evenBands(Count length, Count each)
{
    Bands bands;
    for (Coordinate at = 0; at < length; at += each) {
        bands.push_back(at);
    }
    bands.push_back(length);
    return bands;
}

/// A band for each line of posts, and one for each gap between two. Posts are missing where no wall
/// meets them, so even spacing fills them in.
Bands bandsAround(const std::vector<bool> &hasPost)
{
    Bands posts;
    Count pitch = 0;
    Count narrowest = std::ssize(hasPost);
    for (Coordinate at = 0; at < std::ssize(hasPost); ++at) {
        if (hasPost[at]) {
            pitch = posts.empty() ? 0 : std::gcd(pitch, at - posts.back());
            narrowest = posts.empty() ? narrowest : std::min(narrowest, at - posts.back());
            posts.push_back(at);
        }
    }
    if (pitch == 0) {
        return evenBands(std::ssize(hasPost), 1);
    }
    Bands bands{0};
    for (Coordinate at = posts.front(); at <= posts.back(); at += pitch) {
        if (hasPost[at] || (pitch > 1 && pitch == narrowest)) {
            bands.insert(bands.end(), {at, at + 1});
        }
    }
    bands.push_back(std::ssize(hasPost));
    bands.erase(std::unique(bands.begin(), bands.end()), bands.end());
    return bands;
}

/// The symbol that a block of cells stands for, unless it holds two things, or part of a wall.
std::optional<std::uint8_t> symbolOf(const Sheet &sheet, Box block, bool wallsFill)
{
    std::uint8_t found = sheet.cells[block.low];
    bool hasSpace = false;
    for (const Cell cell : block) {
        if (sheet.at(cell).character == U' ') {
            hasSpace = true;
        } else if (sheet.symbols[found].character == U' ') {
            found = sheet.cells[cell];
        } else if (sheet.at(cell).meaning != sheet.symbols[found].meaning) {
            return std::nullopt;
        }
    }
    return wallsFill && hasSpace && sheet.symbols[found].meaning == Wall ? std::nullopt
                                                                         : std::optional(found);
}

bool merge(Sheet &sheet, const Bands &columns, const Bands &rows, bool wallsFill)
{
    const Box box = Box::ofSize(std::ssize(columns) - 1, std::ssize(rows) - 1);
    if (box == sheet.cells.box()) {
        return false;
    }
    Grid<std::uint8_t> cells(box.width(), box.height());
    std::vector<Count> counts(sheet.symbols.size());
    for (const Cell cell : box) {
        const auto symbol = symbolOf(
            sheet,
            {{columns[cell.x], rows[cell.y]}, {columns[cell.x + 1] - 1, rows[cell.y + 1] - 1}},
            wallsFill);
        if (!symbol) {
            return false;
        }
        cells[cell] = *symbol;
        ++counts[*symbol];
    }
    sheet.cells = std::move(cells);
    for (std::size_t index = 0; index < counts.size(); ++index) {
        sheet.symbols[index].count = counts[index];
    }
    return true;
}

bool mergeLineArt(Sheet &sheet)
{
    std::vector<bool> columns(sheet.cells.width());
    std::vector<bool> rows(sheet.cells.height());
    for (const Cell cell : sheet.cells.box()) {
        if (const Symbol &symbol = sheet.at(cell); symbol.meaning == Wall) {
            columns[cell.x] =
                columns[cell.x] || (symbol.character != U'-' && symbol.character != U'─');
            rows[cell.y] = rows[cell.y] || (symbol.character != U'|' && symbol.character != U'│');
        }
    }
    return merge(sheet, bandsAround(columns), bandsAround(rows), true);
}

/// Whether a space follows every cell, below a top wall that has one gap at most.
bool isSpacedOut(const Sheet &sheet)
{
    const Box box = sheet.cells.box();
    Count gaps = 0;
    for (const Cell cell : box) {
        const bool isSpace = sheet.at(cell).character == U' ';
        gaps += cell.y == 0 && cell.x % 2 == 0 && isSpace ? 1 : 0;
        if (cell.x % 2 == 1 && !isSpace) {
            return false;
        }
    }
    return gaps <= 1 && box.width() >= 7 && box.height() >= 3;
}

} // namespace

QString mergeRooms(Sheet &sheet)
{
    const Bands pairs = evenBands(sheet.cells.width(), 2);
    const Bands rows = evenBands(sheet.cells.height(), 1);
    if (sheet.numbers) {
        return {};
    }
    if (sheet.countOf(u"-─") > 0 && sheet.countOf(u"+|│") > 0) {
        return mergeLineArt(sheet) ? phrase("Each room is one cell; --as-drawn counts characters.")
                                   : QString();
    }
    const bool isDoubled =
        sheet.countOf(u"█▓") > 0 && sheet.cells.width() >= 10 && sheet.cells.width() % 2 == 0;
    return (isDoubled && merge(sheet, pairs, rows, true))
                   || (sheet.hasSpacesAsCells && isSpacedOut(sheet)
                       && merge(sheet, pairs, rows, false))
               ? phrase("Each cell is two characters wide; --as-drawn counts characters.")
               : QString();
}

} // namespace gridstep::maze
