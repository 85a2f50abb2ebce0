#include "core/grid/random.h"
#include "core/kit/calls.h"
#include "core/kit/grid_reader.h"
#include "core/kit/puzzle.h"
#include "core/lessons/minefield/field.h"

namespace gridstep::minefield {

Method stackFill();
Method queueFill();
Method recursive();
Method scanline();
Method bitwise();
Method formula();
Method countSafe();
Method markLate();
Grading grading();

namespace {

std::vector<Example> examples()
{
    return {
        {"diamond", phrase("Small diamond"), {}, {{"limit", "6"}}},
        {"tiny", phrase("Tiny"), {}, {{"limit", "2"}}},
        {"islands", phrase("Islands"), {}, {{"limit", "3"}, {"axis", "12"}}},
        {"array", phrase("In an array"), {}, {{"limit", "6"}, {"axis", "5"}, {"rulers", "array"}}},
        {"breakout", phrase("Through the wall"), {}, {{"limit", "9"}}},
        {"full", phrase("Full size, limit 23"), {}, {{"limit", "23"}}},
        {"overflow", phrase("Too deep"), {}, {{"limit", "11"}, {"depth", "1000"}}, "recursive"},
        {"far", phrase("Far from home"), {}, {{"limit", "25"}, {"start", "1000,1000"}}},
        {"hundred", phrase("Limit 100"), {}, {{"limit", "100"}}, "formula"},
    };
}

Scene drawExercise(const Scene &choices, Random &random)
{
    // The mines of a high limit lie far out.
    const bool hasLimit = choices.options.has(Limit.id);
    const Cell corner =
        random.cellIn(Box::around({8, 8}, hasLimit && choices.options[Limit] > 15 ? 990 : 20));
    const Box box{corner, corner + Cell{5, 4}};
    const Cell start = random.cellIn(box.grown(-1));
    const Count limit = hasLimit ? choices.options[Limit] : digitSum(start) + random.between(1, 3);
    Scene scene;
    scene.options.set(Limit, limit);
    scene.options.set(StartAt, start);
    scene.options.set(Within, box);
    scene.options.set(Order.id, choices.options.text(Order.id));
    return scene;
}

Exercise exercise(const Moment &end, const Outcome &outcome)
{
    const auto &field = dynamic_cast<const Field &>(*end.puzzle().problem());
    Picture solved = end.puzzle().board();
    solved.bounds = solved.extent;
    end.numberCells(solved);
    Picture blank = solved;
    blank.ground = plainGround();
    blank.text = [start = field.start](Cell cell, bool) {
        return CellText{cell == start ? "S" : ""};
    };
    const Count area = outcome.answer.toLongLong();
    return {phrase("A cell is a mine if the digits of |x| and |y| add up to more than the limit. "
                   "Fill the grid from S, and number the cells in the order that they are marked. "
                   "How many are there?"),
            phrase("The limit is %1, and S is %2.", field.limit, end.name(field.start)),
            blank,
            solved,
            plural("%n cells are reached. Shaded cells are mines.",
                   "%n cell is reached. Shaded cells are mines.", area),
            area >= 10 && area <= 18};
}

} // namespace

const Lesson &lesson()
{
    static const Lesson declared{
        .id = "minefield",
        .title = phrase("Minefield"),
        .question = phrase("How many cells can a walker reach, if those whose digits add up to "
                           "more than the limit are mines?"),
        .answerName = phrase("cells reached"),
        .options = Field::allOptions(),
        .methods = {stackFill(), queueFill(), recursive(), scanline(), bitwise(), formula(),
                    countSafe(), markLate()},
        .examples = examples(),
        .brushes = {{"look", "Move the view"},
                    {StartAt.id, "Move the start", "Click where the walker begins"}},
        .grading = grading(),
        .readOptions = [](Input &input) -> Failure {
            if (readLoneNumber(input, Limit)) {
                return std::nullopt;
            }
            return Error{
                phrase("minefield reads no file but its limit alone: its options say everything")};
        },
        .pose = posed<Field>,
        .fastest =
            [](const Options &options) {
                if (options.has(Depth.id)) {
                    return QString("recursive");
                }
                const bool isPlain =
                    options[StartAt] == Cell{} && !options.find(Axis) && !options.find(Within);
                return QString(isPlain ? "formula" : "bitwise");
            },
        .drawExercise = drawExercise,
        .exercise = exercise,
    };
    return declared;
}

} // namespace gridstep::minefield
