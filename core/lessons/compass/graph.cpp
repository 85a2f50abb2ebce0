#include "core/kit/frontier.h"
#include "core/lessons/compass/axis_graph.h"
#include "core/lessons/compass/compass.h"
#include "core/text/direction_names.h"

// Kahn's topological sort, once for each axis. The rules hold unless an axis has a cycle.

namespace gridstep::compass {
namespace {

constexpr Value<Count> LevelTaken{"level taken"};
constexpr List Ready{"ready"};
constexpr List Taken{"taken"};
constexpr List Cycle{"cycle"};

/// Gives each point a level above all that must be below it. Returns a cycle if some are left.
std::vector<Count> putInOrder(const AxisGraph &graph, std::vector<std::int32_t> &levels,
                              StepTag draw, Recorder &record)
{
    std::vector<std::int32_t> arrowsIn = graph.arrowsIn();
    levels.resize(arrowsIn.size());
    Queue<Count> ready(record, Ready);
    for (Point point = 0; point < std::ssize(arrowsIn); ++point) {
        if (graph.groupOf(point) == point && arrowsIn[point] == 0) {
            ready.push(point);
        }
    }
    record.step(draw);

    Stack<Count> taken(record, Taken);
    while (!ready.empty()) {
        const auto point = Point(ready.pop());
        for (const Point next : graph.arrowsFrom(point)) {
            if (--arrowsIn[next] == 0) {
                levels[next] = levels[point] + 1;
                ready.push(next);
            }
        }
        for (const Point member : graph.membersOf(point)) {
            taken.push(member);
        }
        record.set(LevelTaken, levels[point]);
        record.step("take", point);
    }
    if (std::ranges::any_of(arrowsIn, [](Count arrows) { return arrows > 0; })) {
        return graph.cycle(arrowsIn);
    }
    taken.clear();
    return {};
}

Verdict judge(const RuleSet &set, bool isStrict, Recorder &record)
{
    for (Count rule = 0; rule < set.size(); ++rule) {
        record.step("rule", rule);
    }
    const std::array graphs{AxisGraph(set, isStrict, Axis::Y), AxisGraph(set, isStrict, Axis::X)};
    std::array<std::vector<std::int32_t>, 2> levels;
    for (const int axis : {0, 1}) {
        const std::vector<Count> cycle = putInOrder(
            graphs[axis], levels[axis], axis == 0 ? StepTag("axis.y") : "axis.x", record);
        if (!cycle.empty()) {
            for (const Count rule : cycle) {
                record.add(Cycle, rule);
            }
            record.step("invalid");
            return {.clash = cycle};
        }
    }
    record.step("valid");
    return {.layout = spreadOut(graphs, levels)};
}

Axis axisAt(const Moment &now)
{
    return now.latest("axis.x").index < 0 ? Axis::Y : Axis::X;
}

/// Where the points of a small set stand after each rule. A rule that cannot hold moves none.
class Layouts
{
public:
    Layouts(const RuleSet &set, bool isStrict)
        : m_set(set), m_isStrict(isStrict), m_canHold(set.size(), true)
    {
        const bool allHold = judgeFirst(set.size()).isValid();
        for (Count rule = 0; !allHold && rule < set.size(); ++rule) {
            m_canHold[rule] = judgeFirst(rule + 1).isValid();
        }
    }

    /// Whether a rule can hold together with those before it that do.
    bool canHold(Count rule) const { return m_canHold[rule]; }
    Count firstClash() const { return std::ranges::find(m_canHold, false) - m_canHold.begin(); }
    std::vector<Cell> after(Count rules) const
    {
        return judgeFirst(std::min(rules, m_set.size())).layout;
    }
    Picture picture(Count rules) const
    {
        return pointsAt(m_set.names, after(rules), after(m_set.size()));
    }

private:
    Verdict judgeFirst(Count rules) const
    {
        RuleSet part;
        Point last = -1;
        for (Count index = 0; index < rules; ++index) {
            last = std::max({last, m_set.rules[index].subject, m_set.rules[index].anchor});
            if (m_canHold[index]) {
                part.rules.push_back(m_set.rules[index]);
            }
        }
        part.names = m_set.names.first(last + 1);
        Recorder silent;
        return judge(part, m_isStrict, silent);
    }

    const RuleSet &m_set;
    bool m_isStrict;
    std::vector<bool> m_canHold;
};

/// "Well → Mill", "Well = Mill", or nothing if the rule says nothing about the axis.
QString partOf(const Compass &compass, const Rule &rule, Axis axis)
{
    const QStringList &names = compass.set.names;
    if (along(axis, rule) == 0) {
        return compass.isStrict ? names[rule.subject] + " = " + names[rule.anchor] : QString();
    }
    return names[lowerEnd(axis, rule)] + " → " + names[higherEnd(axis, rule)];
}

QString directionOf(Axis axis)
{
    return axis == Axis::Y ? phrase("south to north") : phrase("west to east");
}

void showReading(const Compass &compass, const Layouts &layouts, Count index, Frame &frame)
{
    frame.picture = layouts.picture(index + 1);
    const std::vector<Token> before = layouts.picture(index).tokens;
    for (std::size_t point = 0; point < before.size(); ++point) {
        frame.picture.tokens[point].from = before[point].at;
    }
    showRules(frame.picture, compass.drawn, index + 1, Role::Current);
    compass.showProgress(frame, index + 1);
    for (const Axis axis : BothAxes) {
        Structure &parts = frame.structures.emplace_back(
            Structure{axis == Axis::Y ? phrase("y parts") : phrase("x parts"), directionOf(axis)});
        for (Count rule = index; rule >= 0 && rule > index - Structure::MostChips; --rule) {
            if (const QString part = partOf(compass, compass.set.rules[rule], axis);
                !part.isEmpty()) {
                parts.chips.push_back({part, rule == index ? Role::Current : Role::Ground});
            }
        }
    }
}

/// Draws the arrows of one axis that are still there, which leave with the point at their tail.
void drawArrows(Picture &picture, const RuleSet &set, bool isStrict, Axis axis,
                const std::vector<Count> &lit)
{
    for (Count index = 0; index < set.size(); ++index) {
        const Rule &rule = set.rules[index];
        const bool isArrow = along(axis, rule) != 0;
        const bool isLit = std::ranges::find(lit, index) != lit.end();
        Token &tail = picture.tokens[lowerEnd(axis, rule)];
        if ((isArrow || isStrict) && tail.role != Role::Done && tail.role != Role::Current) {
            const Role usual = isArrow ? Role::Point : Role::Ghost;
            Ray &ray = link(picture, lowerEnd(axis, rule), higherEnd(axis, rule),
                            isLit ? Role::Wrong : usual);
            ray.hasHead = isArrow;
            ray.label = isArrow ? "" : "=";
            if (isLit) {
                tail.role = picture.tokens[higherEnd(axis, rule)].role = Role::Wrong;
            }
        }
    }
}

void showAxis(const Compass &compass, const Moment &now, Frame &frame)
{
    const Axis axis = axisAt(now);
    std::vector<Token> &tokens = frame.picture.tokens;
    for (const auto &[list, role] : {std::pair(Ready, Role::Frontier), {Taken, Role::Done}}) {
        for (const Count point : now.membersOf(list)) {
            if (point < std::ssize(tokens)) {
                tokens[point].role = now.is("take") && point == now.item() ? Role::Current : role;
            }
        }
    }
    const std::vector<Count> cycle = now.frontOf(Cycle, MostDrawn);
    if (std::ranges::all_of(cycle, [](Count rule) { return rule < MostDrawn; })) {
        drawArrows(frame.picture, compass.drawn, compass.isStrict, axis, cycle);
    } else {
        // A cycle that lies beyond the rules that are drawn is drawn alone.
        const RuleSet alone = compass.set.only(cycle);
        frame.picture = Layouts(alone, compass.isStrict).picture(alone.size());
        drawArrows(frame.picture, alone, compass.isStrict, axis, {});
        for (Ray &ray : frame.picture.rays) {
            ray.role = Role::Wrong;
        }
    }
    if (now.is("invalid")) {
        for (const Count rule : cycle) {
            frame.litInput.push_back(compass.set.places[rule]);
        }
        frame.structures = {entriesOf(now, Cycle, Takes::Oldest, phrase("Clashing rules"),
                                      Role::Wrong, std::bind_front(&RuleSet::textOf, &compass.set),
                                      Role::Wrong)};
        return;
    }
    const auto nameOf = [&compass](Count point) { return compass.set.names[point]; };
    frame.tally = {phrase("taken out"), grouped(now.sizeOf(Taken))};
    frame.tallyIsAnswer = false;
    frame.structures = {
        entriesOf(now, Ready, Takes::Oldest, phrase("No arrow in"), Role::Frontier, nameOf),
        entriesOf(now, Taken, Takes::Newest, phrase("Taken out"), Role::Done, nameOf)};
}

Variables variables(const Compass &compass, const Moment &now)
{
    if (now.is("rule")) {
        return compass.variablesOf(now.item());
    }
    return {{"point", now.is("take") ? compass.set.names[now.item()] : QString()},
            {"its level", now.is("take") ? grouped(now[LevelTaken]) : QString()}};
}

void show(const Compass &compass, const Layouts &layouts, const Moment &now, Frame &frame)
{
    if (now.is("rule")) {
        showReading(compass, layouts, now.item(), frame);
        return;
    }
    frame.picture = layouts.picture(compass.set.size());
    if (now.is("valid", "invalid")) {
        compass.showProgress(frame, compass.set.size(), now.is("valid"));
    }
    if (now.is("valid")) {
        showRules(frame.picture, compass.drawn, compass.drawn.size(), Role::Ghost);
    } else {
        showAxis(compass, now, frame);
    }
}

QString sayRule(const Compass &compass, const Moment &now)
{
    const Rule &rule = compass.set.rules[now.item()];
    const auto part = [&](Axis axis) {
        const QString text = partOf(compass, rule, axis);
        return text.isEmpty() ? phrase("nothing") : text;
    };
    return phrase("Rule %1 says that %2 is %3 of %4. From south to north that gives %5, and from "
                  "west to east %6.",
                  now.item() + 1, compass.set.names[rule.subject], nameOf(rule.way),
                  compass.set.names[rule.anchor], part(Axis::Y), part(Axis::X));
}

QString sayCycle(const Compass &compass, const Moment &now)
{
    constexpr Count MostWalked = 6;
    const Axis axis = axisAt(now);
    const std::vector<Count> cycle = now.frontOf(Cycle, MostWalked);
    // The cycle was found by walking backwards along its arrows.
    Point at = higherEnd(axis, compass.set.rules[cycle.front()]);
    QString walk = compass.set.names[at];
    for (const Count index : cycle) {
        const Rule &rule = compass.set.rules[index];
        at = rule.subject == at ? rule.anchor : rule.subject;
        walk.prepend(compass.set.names[at] + (along(axis, rule) == 0 ? " = " : " → "));
    }
    walk.prepend(now.sizeOf(Cycle) > MostWalked ? "… → " : "");
    return axis == Axis::Y ? phrase("Invalid: none of the points that are left can go. %1 is a "
                                    "cycle, and no point can be north of itself.",
                                    walk)
                           : phrase("Invalid: none of the points that are left can go. %1 is a "
                                    "cycle, and no point can be east of itself.",
                                    walk);
}

/// Once the rules have clashed, there is no sense in asking about another.
std::optional<Question> askIfItHolds(const Compass &compass, const Layouts &layouts, Count index)
{
    if (index >= compass.drawn.size() || index > layouts.firstClash()) {
        return std::nullopt;
    }
    const Rule &rule = compass.set.rules[index];
    const bool holds = layouts.canHold(index);
    Question question =
        yesOrNo(
            phrase("Can %1 hold, together with the rules before it?", compass.set.textOf(index)),
            holds,
            holds ? phrase("It closes no cycle, so the points can move to suit it.")
                  : phrase("It closes a cycle, which would put a point beyond itself."))
            .tellingIf(std::max(rule.subject, rule.anchor) < std::ssize(layouts.after(index)));
    question.prepare = [&compass, &layouts, &rule, index](Frame &frame) {
        frame.litInput = {compass.set.places[index]};
        frame.picture = layouts.picture(index);
        showRules(frame.picture, compass.drawn, index, Role::Ghost);
        for (const Point point : {rule.subject, rule.anchor}) {
            if (point < std::ssize(frame.picture.tokens)) {
                frame.picture.tokens[point].role = Role::Current;
            }
        }
        for (Structure &parts : frame.structures) {
            std::ranges::for_each(parts.chips, [](Chip &chip) { chip.role = Role::Ground; });
        }
    };
    return question;
}

/// Asks by turns about the point that goes next, and about one that must wait.
std::optional<Question> askIfItGoes(const Compass &compass, const Moment &now, const Step &next)
{
    const RuleSet &set = compass.set;
    if (set.size() > MostDrawn) {
        return std::nullopt;
    }
    const Axis axis = axisAt(now);
    const std::vector<Count> taken = now.membersOf(Taken);
    const auto holding = std::ranges::find_if(set.rules, [&](const Rule &rule) {
        return along(axis, rule) != 0 && !std::ranges::binary_search(taken, lowerEnd(axis, rule));
    });
    const bool goes = taken.size() % 2 == 1 || holding == set.rules.end();
    Question question =
        yesOrNo(phrase("Can %1 be taken out now?",
                       set.names[goes ? Point(next.subject) : higherEnd(axis, *holding)]),
                goes,
                goes ? phrase("No arrow points at it.")
                     : phrase("The arrow from %1 still points at it.",
                              set.names[lowerEnd(axis, *holding)]));
    question.prepare = [](Frame &frame) {
        frame.structures.erase(frame.structures.begin());
        std::erase_if(frame.legend,
                      [](const LegendEntry &entry) { return entry.role == Role::Frontier; });
        for (Token &token : frame.picture.tokens) {
            token.role = token.role == Role::Frontier ? Role::Point : token.role;
        }
    };
    return question;
}

Script script(const Compass &compass)
{
    const RuleSet &set = compass.set;
    const auto layouts = std::make_shared<Layouts>(compass.drawn, compass.isStrict);
    const Ask canItHold{{"rule", "Can it hold?", 4},
                        [&compass, layouts](const Moment &, const Step &next) {
                            return askIfItHolds(compass, *layouts, next.subject);
                        }};
    const Ask canItGo{{"take", "Can it be taken out?"},
                      std::bind_front(askIfItGoes, std::cref(compass))};
    const auto rowAt = [&compass](const Moment &now) -> QStringList {
        if (!now.is("rule")) {
            return {};
        }
        const Rule &rule = compass.set.rules[now.item()];
        return {compass.set.textOf(now.item()), partOf(compass, rule, Axis::Y),
                partOf(compass, rule, Axis::X)};
    };
    const auto name = [&set](const Moment &now) { return set.names[now.item()]; };
    const Say taken =
        compass.isStrict
            ? say("No arrow points at %1, or at a point in line with it. They go out together with "
                  "their arrows, at level %2.",
                  name, LevelTaken)
            : say("No arrow points at %1, so it goes out with its arrows, at level %2.", name,
                  LevelTaken);
    const StepKinds steps{
        {"rule", Level::Cell, Subject::Item, canItHold,
         Say(std::bind_front(sayRule, std::cref(compass)))},
        {"axis.y", Milestone,
         say("Draw the y parts: an arrow runs from a point to one that must be north of "
             "it.")},
        {"axis.x", Milestone,
         say("None is left, so y has no cycle. Draw the x parts: an arrow runs from a "
             "point to one that must be east of it.")},
        {"take", Level::Cell, Subject::Item, taken, canItGo},
        {"invalid", Milestone, Say(std::bind_front(sayCycle, std::cref(compass)))},
        {"valid", Milestone,
         set.size() == 0
             ? say("There are no rules yet. Type one, such as A NE B.")
             : say("Valid: neither axis has a cycle, and this layout obeys every rule.")},
    };
    const auto solve = [&](Recorder &record) {
        return compass.outcomeOf(judge(set, compass.isStrict, record));
    };
    return {
        .solve = solve,
        .steps = steps,
        .variables = std::bind_front(variables, std::cref(compass)),
        .show = [&compass, layouts](const Moment &now,
                                    Frame &frame) { show(compass, *layouts, now, frame); },
        .legend = {{Role::Current, phrase("in hand")},
                   {Role::Frontier, phrase("no arrow in")},
                   {Role::Done, phrase("taken out")},
                   {Role::Wrong, phrase("clash")}},
        .board = layouts->picture(0),
        .byHand = {
            phrase(
                "Split each rule into its parts, each an arrow from the lower point to the higher. "
                "On each axis, take out points with no arrow in for as long as you can."),
            {phrase("Rule"), phrase("y part"), phrase("x part")},
            rowAt}};
}

} // namespace

Method graph()
{
    return {"graph", phrase("An order for each axis"), script};
}

} // namespace gridstep::compass
