#include "core/lessons/raptors/lesson.h"

#include "core/grid/random.h"
#include "core/run/replay.h"

namespace gridstep::raptors {

std::vector<Example> examples()
{
    return {
        {.id = "three",
         .label = phrase("Three raptors"),
         .text =
             "...R....\n........\n........\n........\n........\n.R......\n........\n......R.\n"},
        {.id = "empty", .label = phrase("Empty board"), .options = {{"size", "8x8"}}},
        {.id = "tiny", .label = phrase("One on 4 × 4"), .text = "....\n.R..\n....\n....\n"},
        {.id = "five",
         .label = phrase("Nowhere to hide"),
         .options = {{"raptor", "0,0,0,1,1,5,4,0,5,4"}}},
        {.id = "paddock",
         .label = phrase("Paddock"),
         .options = {{"size", "20x32"}, {"random", "9"}, {"seed", "4"}}},
        {.id = "island",
         .label = phrase("Island"),
         .options = {{"size", "100x160"}, {"random", "60"}, {"seed", "1"}}},
    };
}

std::optional<Exercise> exercise(const Scene &wishes, Random &random)
{
    Scene scene{
        .lesson = lesson().id,
        .options = {{"size", "6x6"},
                    {"origin", wishes.options.text("origin") == "bottom" ? "bottom" : "top"}}};
    scene.options.setNumbers("random", {random.between(2, 3)});
    scene.options.setNumbers("seed", {random.below(1'000'000)});
    const auto puzzle = prepare(lesson(), scene);
    if (!puzzle) {
        return std::nullopt;
    }

    Replay replay = Replay::record(*puzzle);
    const Frame end = replay.frameAt(replay.lastStep());
    if (const Count safe = end.tally.value.toLongLong(); safe < 4 || safe > 12) {
        return std::nullopt;
    }
    scene = (*puzzle)->scene();
    scene.input = Input{phrase("Exercise"), scene.input.value_or(Input{}).text};
    const QString task =
        phrase("A raptor attacks like a chess queen: any distance along its row, its column and "
               "both diagonals. "
               "Shade every empty square that no raptor attacks. How many are there?");
    return Exercise{scene, task, (*puzzle)->board(), end.picture, end.sentence};
}

} // namespace gridstep::raptors
