#include "core/grid/random.h"
#include "core/kit/prepare.h"
#include "core/lessons/compass/compass.h"
#include "core/run/replay.h"
#include "core/text/direction_names.h"

namespace gridstep::compass {

Method graph();
Method coordinates();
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

std::optional<Exercise> exercise(const Scene &choices, Random &random)
{
    QStringList rules;
    for (const QString &pair : random.choose<QString>({"AB", "AC", "AD", "BC", "BD", "CD"}, 5)) {
        const Count first = random.below(2);
        rules << QStringLiteral("%1 %2 %3")
                     .arg(pair[first], lettersOf(AllDirections[random.below(8)]), pair[1 - first]);
    }
    const bool isStrict = choices.options[Strict];
    Scene scene{.lesson = lesson().id,
                .input = Input{phrase("Exercise"), rules.join(u'\n') + u'\n'}};
    scene.options.set(Strict.id, isStrict ? "true" : "");
    Replay replay = Replay::record(*prepare(lesson(), scene));
    const Frame end = replay.frameAt(replay.lastStep());
    // Loose rules drawn at random mostly hold; dropping some of those evens a sheet out.
    if (!isStrict && end.litInput.empty() && random.below(2) == 0) {
        return std::nullopt;
    }

    const Picture blank{.bounds = Box::ofSize(6, 6),
                        .extent = Box::ofSize(6, 6),
                        .axes = {.yUp = true},
                        .ground = end.picture.ground};
    const QString task =
        phrase("P NE Q says that P is both north and east of Q, by any distance. %2 Can these five "
               "all hold? Draw the points, or give rules that clash.\n%1",
               rules.join(";    "),
               isStrict ? phrase("N means due north, and so for E, S and W.")
                        : phrase("N says nothing about east and west, and so for E, S and W."));
    return Exercise{scene, task, blank, end.picture, end.sentence};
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
        .read = readRules,
        .pose = posed<Compass>,
        .recognises = recognises,
        .exercise = exercise,
    };
    return declared;
}

} // namespace gridstep::compass
