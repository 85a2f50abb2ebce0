#include "core/lessons/compass/axis_graph.h"
#include "core/lessons/compass/compass.h"
#include "core/text/direction_names.h"

// Flawed: fixes each point one step from another, and never moves it again.

namespace gridstep::compass {
namespace {

constexpr Value<Count> Placed{"placed"};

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
    const auto place = [&](Cell cell, StepTag tag) {
        places.push_back(cell);
        record.set(Placed, std::ssize(places));
        record.step(tag, std::ssize(places) - 1);
    };

    for (Count index = 0; index < set.size(); ++index) {
        const auto [a, way, b] = set.rules[index];
        record.step("rule", index);
        if (isNew(a) && isNew(b)) {
            place({0, 0}, "origin");
        }
        if (isNew(b)) {
            place(places[a] - offsetOf(way, true), "place.second");
        } else if (isNew(a)) {
            place(places[b] + offsetOf(way, true), "place");
        } else if (holds(set.rules[index], places[a] - places[b], isStrict)) {
            record.step("holds", index);
        } else {
            record.step("invalid");
            return {places, {index}};
        }
    }
    record.step("valid");
    return {places};
}

Count rulesRead(const Moment &now)
{
    return now.latest("rule").index < 0 ? 0 : Count(now.latest("rule").subject) + 1;
}

void show(const Compass &compass, const std::vector<Cell> &layout, const Moment &now, Frame &frame)
{
    const Count read = rulesRead(now);
    frame.picture = pointsAt(
        compass.drawn.names,
        {layout.begin(), layout.begin() + std::min<Count>(now[Placed], std::ssize(layout))},
        layout);
    const Role inHand = now.is("invalid") ? Role::Wrong : Role::Current;
    showRules(frame.picture, compass.drawn, read, now.is("valid") ? Role::Ghost : inHand);
    compass.showProgress(
        frame, read, now.is("valid", "invalid") ? std::optional(now.is("valid")) : std::nullopt);
    if (now.is("invalid")) {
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
            now.tagOf(next).is("holds"),
            phrase("This method never moves a point again, so only where they stand counts."));
    };
    const Ask doesItHold{{"holds", "Does it hold there?", 4}, pose};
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
        {"rule", Level::Cell, Subject::Item, read},
        {"origin", Subject::Item, say("Neither point is known, so put %1 at (0, 0).", name)},
        {"place", Subject::Item, placed},
        {"place.second", Subject::Item, placed},
        {"holds", Subject::Item, doesItHold,
         [&set](const Moment &now) {
             return phrase("Both points are placed, and %1 holds where they stand.",
                           set.textOf(now.item()));
         }},
        {"invalid", Milestone, invalid, doesItHold},
        {"valid", Milestone,
         set.size() == 0 ? say("There are no rules yet. Type one, such as A NE B.")
                         : say("Every rule passed, so it says valid. That is right, by "
                               "the luck of the order.")},
    };
    const auto solve = [&](Recorder &record) {
        return compass.outcomeOf(judge(set, compass.isStrict, record));
    };
    return {.solve = solve,
            .steps = steps,
            .variables =
                [&compass](const Moment &now) {
                    return now.is("valid") ? Variables() : compass.variablesOf(rulesRead(now) - 1);
                },
            .show = std::bind_front(show, std::cref(compass), layout),
            .legend = {{Role::Current, phrase("in hand")}, {Role::Wrong, phrase("rejected")}},
            .board = pointsAt({}, {}, layout)};
}

} // namespace

Method coordinates()
{
    return {"coordinates", phrase("Fix coordinates"), script, "graph",
            phrase("A rule gives an order on each axis, not a distance.")};
}

} // namespace gridstep::compass
