#include "core/kit/lesson.h"
#include "core/kit/grid_problem.h"

namespace gridstep::spill {

Method queue();
const Lesson &lesson();

constexpr OptionOf<Cell> Tap("tap", "Tap", "where the water comes in",
                             {.shape = "X,Y", .placement = Placement::More, .tiedToInput = true});

constexpr std::array Table{
    Tile{".", Role::Ground},
    Tile{"#", Role::Blocked, nullptr, "wall", {"wall", "Wall"}},
    Tile{.characters = "S", .role = Role::Start, .marker = &Tap},
};
constexpr TileSet Tiles{Table, "use . for floor, # for a wall and one S", limits::MapCells};

const Lesson &lesson()
{
    static const Lesson declared{
        .id = "spill",
        .title = phrase("Spill"),
        .question = phrase("How many cells does the water reach?"),
        .answerName = phrase("wet cells"),
        .tiles = &Tiles,
        .options = {Tap},
        .methods = {queue()},
        .examples = {{"rooms", phrase("Two rooms"), "S..#.\n.#.#.\n...#.\n"}},
        .pose = posed<GridProblem>,
    };
    return declared;
}

} // namespace gridstep::spill
