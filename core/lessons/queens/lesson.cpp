#include "core/grid/random.h"
#include "core/kit/puzzle.h"
#include "core/lessons/queens/search.h"

namespace gridstep::queens {

Method backtrack();
Method lines();
Method bitmask();
Method noUndo();
Grading grading();

namespace {

std::vector<Example> examples()
{
    return {
        {"four", phrase("Four"), {}, {{Side.id, "4"}}},
        {"five", phrase("Five"), {}, {{Side.id, "5"}}},
        {"six", phrase("Six"), {}, {{Side.id, "6"}}},
        {"eight", phrase("Eight queens"), {}, {{Side.id, "8"}}},
        {"fixed", phrase("One is fixed"), {}, {{Side.id, "8"}, {Fixed.id, "3,3"}}},
        {"three", phrase("Three: none"), {}, {{Side.id, "3"}}},
        {"ten", phrase("Ten"), {}, {{Side.id, "10"}}},
        {"twenty", phrase("First of twenty"), {}, {{Side.id, "20"}, {FirstOnly.id, "true"}}},
    };
}

Scene drawExercise(const Scene &, Random &random)
{
    const Count side = random.between(5, 8);
    std::vector<Cell> fixed(side - 4 + random.below(2) - (side > 6 ? 1 : 0));
    std::ranges::generate(fixed, [&] { return random.cellIn(Box::ofSize(side, side)); });
    std::ranges::sort(fixed);
    fixed.erase(std::unique(fixed.begin(), fixed.end()), fixed.end());
    Scene scene;
    scene.options.set(Side, side);
    scene.options.set(Fixed, fixed);
    return scene;
}

Exercise exercise(const Moment &end, const Outcome &outcome)
{
    const auto &paddock = dynamic_cast<const Paddock &>(*end.puzzle().problem());
    Picture blank = end.puzzle().board();
    blank.extent = blank.bounds;
    Picture solved = blank;
    for (Coordinate row = 0; const QJsonValue column : outcome.fields()["first"].toArray()) {
        solved.spots.push_back({{column.toInteger(), row++}, Role::Piece});
    }
    const Count solutions = outcome.answer.toLongLong();
    const Count placed = end.countOf("place");
    return {phrase("Raptors attack as chess queens do, and those on the board stay where they are. "
                   "Fill the empty rows from the top, trying columns from 0, so that no raptor "
                   "attacks another. Where a row has no safe square left, back up. List each move. "
                   "How many solutions are there?"),
            paddock.stopsAtFirst ? phrase("Stop at the first solution.") : QString(),
            blank,
            solved,
            solutions == 0 ? phrase("There are 0 solutions.")
                           : plural("There are %n solutions. The first is shown.",
                                    "There is %n solution.", solutions),
            solutions > 0 && placed >= 5 && placed <= 8};
}

} // namespace

const Lesson &lesson()
{
    static const Lesson declared{
        .id = "queens",
        .title = phrase("Queens"),
        .question = phrase("Raptors attack as chess queens do. In how many ways can n stand on an "
                           "n × n board so that none attacks another?"),
        .answerName = phrase("solutions"),
        .options = {Side, Fixed, FirstOnly, Depth},
        .methods = {backtrack(), lines(), bitmask(), noUndo()},
        .examples = examples(),
        .brushes = {{Fixed.id, "Fix a raptor", "Click to fix a raptor there, or to take it off",
                     "Clear raptors"}},
        .legend = {{.role = Role::Piece, .art = "raptor"},
                   {.role = Role::Mover, .art = "raptor"},
                   {.role = Role::Ghost, .art = "raptor"}},
        .pictureIsAnswer = true,
        .listsColumns = true,
        .grading = grading(),
        .readOptions = readBoard,
        .pose = posed<Paddock>,
        .fastest =
            [](const Options &options) {
                return QString(options.has(Depth.id) ? "lines" : "bitmask");
            },
        .drawExercise = drawExercise,
        .exercise = exercise,
    };
    return declared;
}

} // namespace gridstep::queens
