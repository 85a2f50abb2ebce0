#include "core/lessons/raptors/looking.h"

// The first draft of this program, kept to set beside `look`: a function for each direction.
// They differ in nothing but their signs, and that is the lesson.

namespace gridstep::raptors {
namespace {

/// Each function has its own lines of pseudocode, and so its own aim, walk, edge and hit.
constexpr int shiftOf(Direction way)
{
    return FirstOwnEvent - Aim + 4 * int(way);
}

/// One ray on its way.
struct Walker
{
    Lookout &lookout;
    Direction way;
    Coordinate row = lookout.square.y;
    Coordinate col = lookout.square.x;
    Coordinate up =
        lookout.board.offset(Direction::N).y; ///< Added to a row, it goes up the screen.

    bool goesOn() const { return lookout.goesOnFrom({col, row}, shiftOf(way)); }
};

// clang-format off
void north(Walker ray)     { do { ray.row += ray.up;               } while (ray.goesOn()); }
void northEast(Walker ray) { do { ray.row += ray.up; ray.col += 1; } while (ray.goesOn()); }
void east(Walker ray)      { do {                    ray.col += 1; } while (ray.goesOn()); }
void southEast(Walker ray) { do { ray.row -= ray.up; ray.col += 1; } while (ray.goesOn()); }
void south(Walker ray)     { do { ray.row -= ray.up;               } while (ray.goesOn()); }
void southWest(Walker ray) { do { ray.row -= ray.up; ray.col -= 1; } while (ray.goesOn()); }
void west(Walker ray)      { do {                    ray.col -= 1; } while (ray.goesOn()); }
void northWest(Walker ray) { do { ray.row += ray.up; ray.col -= 1; } while (ray.goesOn()); }
// clang-format on

struct Function
{
    void (*walk)(Walker);
    const char *name;
    const char *move;
};

constexpr std::array<Function, 8> Functions{{
    {north, "north", "row += up"},
    {northEast, "northEast", "row += up; col += 1"},
    {east, "east", "col += 1"},
    {southEast, "southEast", "row -= up; col += 1"},
    {south, "south", "row -= up"},
    {southWest, "southWest", "row -= up; col -= 1"},
    {west, "west", "col -= 1"},
    {northWest, "northWest", "row += up; col -= 1"},
}};

void lookAround(Lookout &lookout)
{
    for (const Direction way : AllDirections) {
        if (lookout.wants(way)) {
            lookout.aim(way, shiftOf(way));
            Functions[int(way)].walk({lookout, way});
        }
    }
}

constexpr const char *Code = R"(
  for look in %2:
    seen = look(square)             <aim.*
    if seen: %1                     >hit.* >edge.*:no
)";

constexpr const char *FunctionCode = R"(
function %1(row, col):              @aim.%1
  repeat: %2                        @walk.%1 <edge.%1 <hit.%1
    if off the board: return no     @edge.%1
    if a raptor is there: return yes @hit.%1 >walk.%1:no
)";

Script script(const Board &board)
{
    Looking looking{lookAround, Code};
    looking.code.replace("%2", board.askedWay ? "the one function" : "the eight functions");
    looking.code.replace("%1", board.askedSquare ? "it saw one" : "%1");
    for (const Direction way : AllDirections) {
        const Function &function = Functions[int(way)];
        looking.functions += QString(FunctionCode).arg(function.name, function.move);
        looking.steps =
            looking.steps + raySteps(board, shiftOf(way), QString(u'.') + function.name);
    }
    // These functions have no dRow and dCol.
    looking.show = [](const Moment &, Frame &frame) { frame.variables.pop_back(); };
    return lookingScript(board, looking);
}

} // namespace

Method eight()
{
    return {"eight", phrase("Eight functions"), script};
}

} // namespace gridstep::raptors
