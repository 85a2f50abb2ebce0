#include "core/lessons/raptors/looking.h"

// The first draft of this program, kept to set beside `look`: a function for each direction.
// They differ in nothing but their signs, and that is the lesson.

namespace gridstep::raptors {
namespace {

/// One ray on its way.
struct Walker
{
    Lookout &lookout;
    const RayTags &tags;
    Coordinate row = lookout.square.y;
    Coordinate col = lookout.square.x;
    Coordinate up =
        lookout.board.offset(Direction::N).y; ///< Added to a row, it goes up the screen.

    bool goesOn() const { return lookout.goesOnFrom({col, row}, tags); }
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
    RayTags tags;
};

constexpr std::array<Function, 8> Functions{{
    {north, {"aim.north", "walk.north", "edge.north", "hit.north"}},
    {northEast, {"aim.north_east", "walk.north_east", "edge.north_east", "hit.north_east"}},
    {east, {"aim.east", "walk.east", "edge.east", "hit.east"}},
    {southEast, {"aim.south_east", "walk.south_east", "edge.south_east", "hit.south_east"}},
    {south, {"aim.south", "walk.south", "edge.south", "hit.south"}},
    {southWest, {"aim.south_west", "walk.south_west", "edge.south_west", "hit.south_west"}},
    {west, {"aim.west", "walk.west", "edge.west", "hit.west"}},
    {northWest, {"aim.north_west", "walk.north_west", "edge.north_west", "hit.north_west"}},
}};

void lookAround(Lookout &lookout)
{
    for (const Direction way : AllDirections) {
        if (lookout.wants(way)) {
            const Function &function = Functions[int(way)];
            lookout.aim(way, function.tags);
            function.walk({lookout, function.tags});
        }
    }
}

Script script(const Board &board)
{
    Looking looking{lookAround};
    for (const Function &function : Functions) {
        looking.steps = looking.steps + raySteps(board, function.tags);
    }
    Script whole = lookingScript(board, looking);
    whole.variables = [usual = whole.variables](const Moment &now) {
        Variables all = usual(now);
        std::erase_if(all,
                      [](const Variable &each) { return each.name == "dr" || each.name == "dc"; });
        return all;
    };
    whole.show = [usual = whole.show](const Moment &now, Frame &frame) {
        usual(now, frame);
        frame.structures.clear();
    };
    return whole;
}

} // namespace

Method eight()
{
    return {"eight", phrase("Eight functions"), script};
}

} // namespace gridstep::raptors
