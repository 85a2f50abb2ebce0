#include "core/grid/random.h"
#include "core/kit/prepare.h"
#include "core/lessons/compass/compass.h"
#include "core/text/direction_names.h"

namespace gridstep::compass {

Method graph();
Method coordinates();
Grading grading();
const Lesson &lesson();

namespace {

std::vector<Example> examples()
{
    return {
        {"circle", phrase("Round in a circle"), "A N B\nB NE C\nC N A\n"},
        {"loose", phrase("North, loosely"), "A NW B\nA N B\n"},
        {.id = "strict",
         .label = phrase("Due north"),
         .text = "A NW B\nA N B\n",
         .options = {{"strict", "true"}}},
        {.id = "too-soon",
         .label = phrase("Fixed too soon"),
         .text = "A N B\nC N B\nC N A\n",
         .method = "coordinates"},
        {"village", phrase("A village"),
         "Mill NW Well\nInn E Well\nFarm S Well\nFort NE Inn\nPond SW Farm\nMill W "
         "Fort\nDock SE Inn\nDock N Pond\n"},
        {"hidden", phrase("A hidden clash"),
         "A NE B\nC S A\nD W B\nE NW D\nF SE C\nG N F\nE E G\nG SE A\n"},
    };
}

bool recognises(const QString &text)
{
    Input input{.text = text};
    return !readRules(input) && dynamic_cast<const RuleSet &>(*input.model).size() > 0;
}

Scene drawExercise(const Scene &choices, Random &random)
{
    const bool isStrict = choices.options[Strict];
    Scene scene;
    scene.options.set(Strict.id, isStrict ? "true" : "");
    // Loose rules drawn at random mostly hold; dropping some of those evens a sheet out.
    do {
        scene.input.emplace();
        for (const QString &pair :
             random.choose<QString>({"AB", "AC", "AD", "BC", "BD", "CD"}, 5)) {
            const Count first = random.below(2);
            scene.input->text +=
                QStringLiteral("%1 %2 %3\n")
                    .arg(pair[first], lettersOf(AllDirections[random.below(8)]), pair[1 - first]);
        }
    } while (!isStrict && solve(**prepare(lesson(), scene)).answer == "valid"
             && random.below(2) == 0);
    return scene;
}

Exercise exercise(const Moment &end, const Outcome &)
{
    const auto &compass = dynamic_cast<const Compass &>(*end.puzzle().problem());
    const Frame last = end.puzzle().frameAt(end);
    const Picture blank{.bounds = Box::ofSize(6, 6),
                        .extent = Box::ofSize(6, 6),
                        .axes = {.yUp = true},
                        .ground = plainGround()};
    QStringList rules;
    for (Count rule = 0; rule < compass.set.size(); ++rule) {
        rules << compass.set.textOf(rule);
    }
    return {phrase("P NE Q says that P is both north and east of Q, by any distance. %1 Can the "
                   "rules all hold? Draw the points, or give rules that clash.",
                   compass.isStrict
                       ? phrase("N means due north, and so for E, S and W.")
                       : phrase("N says nothing about east and west, and so for E, S and W.")),
            rules.join(";    "), blank, last.picture, last.sentence};
}

} // namespace

const Lesson &lesson()
{
    static const Lesson declared{
        .id = "compass",
        .title = phrase("Compass"),
        .question =
            phrase("A NE B says that A lies north-east of B. Can all the rules hold at once?"),
        .answerName = phrase("set of rules"),
        .options = {Strict},
        .methods = {graph(), coordinates()},
        .examples = examples(),
        .editsShowResult = true,
        .pictureIsAnswer = true,
        .grading = grading(),
        .read = readRules,
        .pose = posed<Compass>,
        .recognises = recognises,
        .drawExercise = drawExercise,
        .exercise = exercise,
    };
    return declared;
}

} // namespace gridstep::compass
