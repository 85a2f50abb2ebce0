#include "core/lessons/compass/lesson.h"

#include "core/grid/random.h"
#include "core/lessons/compass/compass_puzzle.h"
#include "core/run/replay.h"
#include "core/text/phrase.h"

namespace gridstep::compass {
namespace {

EventKinds eventsAt(std::array<int, 8> lines, bool asks)
{
    return {
        {.name = "rule",
         .line = lines[0],
         .level = Level::Cell,
         .subject = Subject::Item,
         .asks = asks},
        {.name = "axis", .line = lines[1], .level = Level::Phase, .subject = Subject::None},
        {.name = "take", .line = lines[2], .level = Level::Cell, .subject = Subject::Item},
        {.name = "origin", .line = lines[3], .subject = Subject::Item},
        {.name = "place", .line = lines[4], .subject = Subject::Item},
        {.name = "holds", .line = lines[5], .subject = Subject::Item},
        {.name = "invalid", .line = lines[6], .level = Level::Phase, .subject = Subject::None},
        {.name = "valid", .line = lines[7], .level = Level::Phase, .subject = Subject::None},
    };
}

std::vector<Method> methods()
{
    return {
        {.id = "graph",
         .label = phrase("An order for each axis"),
         .listing = {"for each rule (a, way, b):", "  add its arrows between a and b",
                     "for axis in (y, x):", "  while a point has no arrow in:",
                     "    take it out, with its arrows", "  if points are left: return invalid",
                     "return valid"},
         .events = eventsAt({2, 3, 5, 0, 0, 0, 6, 7}, true),
         .legend = {{Role::Current, phrase("in hand")},
                    {Role::Reached, phrase("put in order")},
                    {Role::Wrong, phrase("clash")}}},
        {.id = "coordinates",
         .label = phrase("Fix coordinates"),
         .listing = {"for each rule (a, way, b):", "  if both are new: a = (0, 0)",
                     "  if one is new: put it a step away", "  else if the rule holds: go on",
                     "  else: return invalid", "return valid"},
         .events = eventsAt({1, 0, 0, 2, 3, 4, 5, 6}, false),
         .legend = {{Role::Current, phrase("in hand")}, {Role::Wrong, phrase("rejected")}},
         .isFlawed = true},
    };
}

std::vector<Example> examples()
{
    return {
        {.id = "circle", .label = phrase("Round in a circle"), .text = "A N B\nB NE C\nC N A\n"},
        {.id = "loose", .label = phrase("North, loosely"), .text = "A NW B\nA N B\n"},
        {.id = "strict",
         .label = phrase("Due north"),
         .text = "A NW B\nA N B\n",
         .options = {{"strict", "true"}}},
        {.id = "too-soon",
         .label = phrase("Fixed too soon"),
         .text = "A N B\nC N B\nC N A\n",
         .method = "coordinates"},
        {.id = "village",
         .label = phrase("A village"),
         .text = "Mill NW Well\nInn E Well\nFarm S Well\nFort NE Inn\nPond SW Farm\nMill W "
                 "Fort\nDock SE Inn\nDock N Pond\n"},
        {.id = "hidden",
         .label = phrase("A hidden clash"),
         .text = "A NE B\nC S A\nD W B\nE NW D\nF SE C\nG N F\nE E G\nG SE A\n"},
    };
}

Result<PuzzlePtr> read(Setup setup)
{
    const Input input = setup.scene.input.value_or(Input{});
    auto set = readRules(input.text, setup.notices);
    if (!set) {
        return set.error().in(input.name);
    }
    set->isStrict = setup.options.flag("strict");
    if (set->size() == 0) {
        setup.unfinished =
            Error{phrase("there are no rules; write one, such as A NE B")}.in(input.name);
    }
    if (setup.wantsSteps && set->size() > Diagram::MostRules) {
        setup.notices << phrase("Every rule is judged, but only the first %1 are drawn.",
                                Diagram::MostRules);
    }
    setup.summary = phrase("%1, %2", counted(set->size(), "rule", "rules"),
                           counted(set->names.size(), "point", "points"));
    return PuzzlePtr(std::make_shared<CompassPuzzle>(std::move(setup), std::move(*set)));
}

bool recognises(const QString &text)
{
    QStringList notices;
    const auto set = readRules(text, notices);
    return set && set->size() > 0;
}

std::optional<Exercise> exercise(const Scene &wishes, Random &random)
{
    QStringList rules;
    for (const QString &pair : random.choose<QString>({"AB", "AC", "AD", "BC", "BD", "CD"}, 5)) {
        const Count first = random.below(2);
        rules << QStringLiteral("%1 %2 %3")
                     .arg(pair[first], lettersOf(AllDirections[random.below(8)]), pair[1 - first]);
    }
    const bool isStrict = wishes.options.flag("strict");
    Scene scene{.lesson = lesson().id,
                .input = Input{phrase("Exercise"), rules.join(u'\n') + u'\n'}};
    scene.options.set("strict", isStrict ? "true" : "");
    const auto puzzle = prepare(lesson(), scene);
    if (!puzzle) {
        return std::nullopt;
    }
    Replay replay = Replay::record(*puzzle);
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
        .options = {{.id = "strict",
                     .label = phrase("Strict"),
                     .help = phrase("N means due north, and so for E, S and W"),
                     .kind = OptionKind::Flag}},
        .methods = methods(),
        .examples = examples(),
        .editsShowResult = true,
        .prepare = read,
        .fastest = [](const Options &) { return QString("graph"); },
        .recognises = recognises,
        .exercise = exercise,
    };
    return declared;
}

} // namespace gridstep::compass
