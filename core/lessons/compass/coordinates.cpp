#include "core/lessons/compass/axis_graph.h"
#include "core/lessons/compass/compass.h"
#include "core/text/direction_names.h"

// Flawed: fixes each point one step from another, and never moves it again.

namespace gridstep::compass {
namespace {

enum Event : std::uint8_t { Read, Origin, Place, PlaceSecond, Holds, Invalid, Valid };
constexpr Value<Count> Placed{0};

bool holds(const Rule &rule, Cell apart, bool isStrict)
{
    return std::ranges::all_of(BothAxes, [&](Axis axis) {
        const Coordinate wanted = along(axis, rule);
        return (wanted == 0 && !isStrict)
               || wanted == std::clamp<Coordinate>(along(axis, apart), -1, 1);
    });
}

Verdict judge(const RuleSet &set, bool isStrict, Recorder &record)
{
    // Points are numbered as they first appear, so the new ones are those past the end of this.
    std::vector<Cell> places;
    const auto isNew = [&places](Point point) { return point >= std::ssize(places); };
    const auto place = [&](Cell cell, Event event) {
        places.push_back(cell);
        record.set(Placed, std::ssize(places));
        record.step(event, std::ssize(places) - 1);
    };

    for (Count index = 0; index < set.size(); ++index) {
        const auto [a, way, b] = set.rules[index];
        const bool bothAreNew = isNew(a) && isNew(b);
        record.step(Read, index);
        if (bothAreNew) {
            place({0, 0}, Origin);
        }
        if (isNew(b)) {
            place(places[a] - offsetOf(way, true), bothAreNew ? PlaceSecond : Place);
        } else if (isNew(a)) {
            place(places[b] + offsetOf(way, true), Place);
        } else if (holds(set.rules[index], places[a] - places[b], isStrict)) {
            record.step(Holds, index);
        } else {
            record.step(Invalid);
            return {places, {index}};
        }
    }
    record.step(Valid);
    return {places};
}

constexpr const char *Code = R"(
for each rule (a, way, b):          @rule
  if both are new: a = (0, 0)       @origin <place:no <holds:no <invalid:no
  if one is new: put it a step away @place.*
  else if the rule holds: go on     @holds
  else: return invalid              @invalid
return valid                        @valid
)";

Count rulesRead(const Moment &now)
{
    return now.latest(Read).index < 0 ? 0 : Count(now.latest(Read).subject) + 1;
}

void show(const Compass &compass, const std::vector<Cell> &layout, const Moment &now, Frame &frame)
{
    const Count read = rulesRead(now);
    frame.picture = pointsAt(
        compass.drawn.names,
        {layout.begin(), layout.begin() + std::min<Count>(now[Placed], std::ssize(layout))},
        layout);
    const Role inHand = now.is(Invalid) ? Role::Wrong : Role::Current;
    showRules(frame.picture, compass.drawn, read, now.is(Valid) ? Role::Ghost : inHand);
    compass.showProgress(frame, read,
                         now.is(Valid, Invalid) ? std::optional(now.is(Valid)) : std::nullopt);
    if (now.is(Invalid)) {
        frame.litInput = {compass.set.places[read - 1]};
    }
}

Script script(const Compass &compass)
{
    const RuleSet &set = compass.set;
    const auto name = [&set](const Moment &now) { return set.names[now.item()]; };
    const Say read = [&set](const Moment &now) {
        const Rule &rule = set.rules[now.item()];
        return phrase("Rule %1 says that %2 is %3 of %4.", now.item() + 1, set.names[rule.subject],
                      nameOf(rule.way), set.names[rule.anchor]);
    };

    const Say invalid = [&set](const Moment &now) {
        const QString rule = set.textOf(rulesRead(now) - 1);
        return now.rightAnswer() == "valid"
                   ? phrase("%1 fails here, so it says invalid. But the rules are valid: a point "
                            "was fixed too soon.",
                            rule)
                   : phrase("%1 fails here, so it says invalid. This time that is right.", rule);
    };
    const auto pose = [&set](const Moment &now, const Step &next) {
        const Count rule = rulesRead(now) - 1;
        return yesOrNo(
            phrase("Both points of %1 are fixed. Does the rule hold where they stand?",
                   set.textOf(rule)),
            next.event == Holds,
            phrase("This method never moves a point again, so only where they stand counts."));
    };
    const Ask doesItHold{{"holds", words("Does it hold there?"), 4}, pose};
    Recorder silent;
    const std::vector<Cell> layout = judge(compass.drawn, compass.isStrict, silent).layout;
    const Say placed = [&set, layout](const Moment &now) {
        const Count point = now.item();
        const Count first = point < std::ssize(layout)
                                ? std::ranges::find(layout, layout[point]) - layout.begin()
                                : point;
        return first == point
                   ? phrase("%1 is new, so fix it exactly one step from the other point.",
                            set.names[point])
                   : phrase("%1 is new, so fix it exactly one step from the other point: in the "
                            "very cell where %2 is.",
                            set.names[point], set.names[first]);
    };
    const StepKinds steps{
        {Read, "rule", Level::Cell, Subject::Item, read},
        {Origin, "origin", Subject::Item,
         say("Neither point is known, so put %1 at (0, 0).", name)},
        {Place, "place", Subject::Item, placed},
        {PlaceSecond, "place.second", Subject::Item, placed},
        {Holds, "holds", Subject::Item, doesItHold,
         [&set](const Moment &now) {
             return phrase("Both points are placed, and %1 holds where they stand.",
                           set.textOf(now.item()));
         }},
        {Invalid, "invalid", Milestone, invalid, doesItHold},
        {Valid, "valid", Milestone,
         set.size() == 0 ? say("There are no rules yet. Type one, such as A NE B.")
                         : say("Every rule passed, so it says valid. That is right, by "
                               "the luck of the order.")},
    };
    const auto solve = [&](Recorder &record) {
        return compass.outcomeOf(judge(set, compass.isStrict, record));
    };
    return {.solve = solve,
            .code = Code,
            .steps = steps,
            .show = std::bind_front(show, std::cref(compass), layout),
            .legend = {{Role::Current, phrase("in hand")}, {Role::Wrong, phrase("rejected")}},
            .board = pointsAt({}, {}, layout)};
}

} // namespace

Method coordinates()
{
    return {"coordinates", phrase("Fix coordinates"), script, "graph"};
}

} // namespace gridstep::compass
