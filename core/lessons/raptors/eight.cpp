#include "core/lessons/raptors/solvers.h"

// The first draft of this program, kept to set beside `look`: a function for each direction.
// They differ in nothing but their signs, and that is the lesson.

namespace gridstep::raptors {
namespace {

/// One ray on its way.
struct Walker
{
    const Board &board;
    Recorder &record;
    Direction direction;
    Coordinate row;
    Coordinate col;
    Coordinate up; ///< What to add to a row to go up the screen.

    /// Records where the ray now is, and says whether it goes on.
    bool isOnEmptySquare() const
    {
        const Cell at{col, row};
        const RayEvent onBoard = seesRaptor() ? RayEvent::Hit : RayEvent::Walk;
        record.step(eventOf(board.contains(at) ? onBoard : RayEvent::Edge, direction), at);
        return board.contains(at) && !seesRaptor();
    }

    bool seesRaptor() const { return board.contains({col, row}) && board.hasRaptor({col, row}); }
};

bool north(Walker ray)
{
    do {
        ray.row += ray.up;
    } while (ray.isOnEmptySquare());
    return ray.seesRaptor();
}

bool northEast(Walker ray)
{
    do {
        ray.row += ray.up;
        ray.col += 1;
    } while (ray.isOnEmptySquare());
    return ray.seesRaptor();
}

bool east(Walker ray)
{
    do {
        ray.col += 1;
    } while (ray.isOnEmptySquare());
    return ray.seesRaptor();
}

bool southEast(Walker ray)
{
    do {
        ray.row -= ray.up;
        ray.col += 1;
    } while (ray.isOnEmptySquare());
    return ray.seesRaptor();
}

bool south(Walker ray)
{
    do {
        ray.row -= ray.up;
    } while (ray.isOnEmptySquare());
    return ray.seesRaptor();
}

bool southWest(Walker ray)
{
    do {
        ray.row -= ray.up;
        ray.col -= 1;
    } while (ray.isOnEmptySquare());
    return ray.seesRaptor();
}

bool west(Walker ray)
{
    do {
        ray.col -= 1;
    } while (ray.isOnEmptySquare());
    return ray.seesRaptor();
}

bool northWest(Walker ray)
{
    do {
        ray.row += ray.up;
        ray.col -= 1;
    } while (ray.isOnEmptySquare());
    return ray.seesRaptor();
}

} // namespace

Sight lookWithEight(const Board &board, Cell square, Direction direction, Recorder &record)
{
    constexpr std::array functions{north, northEast, east, southEast,
                                   south, southWest, west, northWest};
    const Walker ray{board,    record,   direction,
                     square.y, square.x, board.rowZeroIsAtBottom ? 1 : -1};
    return functions[int(direction)](ray) ? Sight::Raptor : Sight::Nothing;
}

} // namespace gridstep::raptors
