#include "core/lessons/raptors/board.h"

#include <cstring>

namespace gridstep::raptors {

std::vector<Cell> Board::raptors() const
{
    std::vector<Cell> found;
    const std::string_view bytes(reinterpret_cast<const char *>(squares.values().data()),
                                 squares.values().size());
    for (auto at = bytes.find(1); at != std::string_view::npos; at = bytes.find(1, at + 1)) {
        found.push_back(box().cellAt(Count(at)));
    }
    return found;
}

std::optional<Cell> Board::raptorSeen(Cell from, Direction direction) const
{
    for (Cell at = from + offset(direction); contains(at); at = at + offset(direction)) {
        if (hasRaptor(at)) {
            return at;
        }
    }
    return std::nullopt;
}

} // namespace gridstep::raptors
