#include "core/kit/grid_reader.h"
#include "core/lessons/queens/paddock.h"

namespace gridstep::queens {
namespace {

constexpr std::array Table{Tile{".", Role::Ground},
                           Tile{.characters = "RQ#", .role = Role::Piece, .name = "raptor"}};
constexpr std::array Alphabets{BesideQueens};
constexpr TileSet Tiles{Table, "use . and R or Q", limits::RaptorSquares, Alphabets};

} // namespace

Failure readBoard(Input &input)
{
    if (readLoneNumber(input, Side)) {
        return std::nullopt;
    }
    if (Failure failure = readTiles(input, Tiles)) {
        return failure;
    }
    const TileCells &cells = gridOf(input)->cells;
    if (cells.width() != cells.height()) {
        return Error{phrase("the board has %1 rows and %2 columns, and must be square",
                            cells.height(), cells.width())};
    }
    std::vector<Cell> raptors;
    for (const Cell cell : cells.box()) {
        if (cells[cell] != 0) {
            raptors.push_back(cell);
        }
    }
    input.implied.set(Side, cells.width());
    input.implied.set(Fixed, raptors);
    input.notices << plural("Read a board, and fixed its %n raptors.",
                            "Read a board, and fixed its %n raptor.", std::ssize(raptors));
    return std::nullopt;
}

} // namespace gridstep::queens
