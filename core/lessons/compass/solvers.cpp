#include "core/lessons/compass/solvers.h"

#include "core/lessons/compass/order.h"

namespace gridstep::compass {
namespace {

/// Gives each group a level above all that must be below it. Returns a cycle if some are left.
std::vector<Count> putInOrder(const Order &order, std::vector<std::int32_t> &levels,
                              Recorder &record)
{
    std::vector<std::int32_t> arrowsIn = order.arrowsIn();
    levels.resize(arrowsIn.size());
    std::vector<Point> ready;
    for (Point point = 0; point < std::ssize(arrowsIn); ++point) {
        if (order.groupOf(point) == point && arrowsIn[point] == 0) {
            ready.push_back(point);
        }
    }

    std::vector<Point> pointedAt;
    for (std::int32_t level = 0; !ready.empty(); ++level) {
        for (const Point group : ready) {
            levels[group] = level;
            record.note(Note::Level, level);
            record.step(Event::Take, group);
        }
        // With their arrows gone, others may be ready for the next level.
        order.followArrows(ready, pointedAt);
        ready.clear();
        for (const Point group : pointedAt) {
            if (--arrowsIn[group] == 0) {
                ready.push_back(group);
            }
        }
    }
    const bool someAreLeft =
        std::any_of(arrowsIn.begin(), arrowsIn.end(), [](Count arrows) { return arrows > 0; });
    return someAreLeft ? order.cycle(arrowsIn) : std::vector<Count>{};
}

bool holds(const Rule &rule, Cell apart, bool isStrict)
{
    const auto holdsAlong = [&](Axis axis) {
        const Coordinate wanted = along(axis, rule);
        return (wanted == 0 && !isStrict)
               || wanted == std::clamp<Coordinate>(along(axis, apart), -1, 1);
    };
    return holdsAlong(Axis::NorthSouth) && holdsAlong(Axis::EastWest);
}

} // namespace

Verdict judgeByGraph(const RuleSet &set, Recorder &record)
{
    const std::array orders{Order(set, Axis::NorthSouth), Order(set, Axis::EastWest)};
    for (Count rule = 0; rule < set.size(); ++rule) {
        record.step(Event::Rule, rule);
    }

    std::array<std::vector<std::int32_t>, 2> levels;
    for (const int axis : {0, 1}) {
        record.note(Note::Axis, axis);
        record.step(Event::Axis);
        if (std::vector<Count> cycle = putInOrder(orders[axis], levels[axis], record);
            !cycle.empty()) {
            return {.clash = std::move(cycle)};
        }
    }
    return {.layout = spreadOut(orders, levels)};
}

Verdict judgeByCoordinates(const RuleSet &set, Recorder &record)
{
    std::vector<Cell> places(set.names.size());
    std::vector<bool> known(places.size());
    const auto place = [&](Point point, Cell cell, Event event) {
        places[point] = cell;
        known[point] = true;
        record.step(event, point);
    };

    for (Count index = 0; index < set.size(); ++index) {
        const Rule &rule = set.rules[index];
        const Cell step = offsetOf(rule.way, true);
        record.step(Event::Rule, index);
        if (!known[rule.subject] && !known[rule.anchor]) {
            place(rule.subject, {0, 0}, Event::Origin);
        }
        if (!known[rule.anchor]) {
            place(rule.anchor, places[rule.subject] - step, Event::Place);
        } else if (!known[rule.subject]) {
            place(rule.subject, places[rule.anchor] + step, Event::Place);
        } else if (holds(rule, places[rule.subject] - places[rule.anchor], set.isStrict)) {
            record.step(Event::Holds, index);
        } else {
            return {places, {index}};
        }
    }
    return {.layout = places};
}

} // namespace gridstep::compass
