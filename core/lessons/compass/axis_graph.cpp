#include "core/lessons/compass/axis_graph.h"

#include <queue>
#include <stack>

namespace gridstep::compass {

AxisGraph::AxisGraph(const RuleSet &set, bool isStrict, Axis axis)
    : m_set(set), m_axis(axis), m_groups(set.names.size(), -1)
{
    Adjacency::Entries entries;
    for (std::int32_t rule = 0; isStrict && rule < set.size(); ++rule) {
        if (along(axis, set.rules[rule]) == 0) {
            entries.insert(entries.end(),
                           {{set.rules[rule].subject, rule}, {set.rules[rule].anchor, rule}});
        }
    }
    m_ties = Adjacency(set.names.size(), entries);

    std::stack<Point> stack;
    entries.clear();
    for (Point leader = 0; leader < set.names.size(); ++leader) {
        for (stack.push(leader); !stack.empty();) {
            const Point point = stack.top();
            stack.pop();
            if (m_groups[point] < 0) {
                m_groups[point] = leader;
                entries.emplace_back(leader, point);
                for (const Count tie : m_ties.of(point)) {
                    stack.push(otherEnd(tie, point));
                }
            }
        }
    }

    m_members = Adjacency(set.names.size(), entries);

    entries.clear();
    for (std::int32_t rule = 0; rule < set.size(); ++rule) {
        if (along(axis, set.rules[rule]) != 0) {
            entries.emplace_back(groupOf(lowerOf(rule)), groupOf(upperOf(rule)));
        }
    }
    m_arrows = Adjacency(set.names.size(), entries);
}

std::vector<std::int32_t> AxisGraph::arrowsIn() const
{
    std::vector<std::int32_t> counts(m_groups.size());
    for (const Point group : m_arrows.all()) {
        ++counts[group];
    }
    return counts;
}

void AxisGraph::addTies(Point from, Point to, std::vector<std::int32_t> &cameBy,
                        std::vector<Count> &path) const
{
    std::queue<Point> queue;
    for (queue.push(to); from != to && cameBy[from] < 0; queue.pop()) {
        const Point point = queue.front();
        for (const std::int32_t tie : m_ties.of(point)) {
            if (const Point next = otherEnd(tie, point); next != to && cameBy[next] < 0) {
                cameBy[next] = tie;
                queue.push(next);
            }
        }
    }
    for (Point point = from; point != to; point = otherEnd(cameBy[point], point)) {
        path.push_back(cameBy[point]);
    }
}

std::vector<Count> AxisGraph::cycle(const std::vector<std::int32_t> &arrowsLeft) const
{
    // Every group that is left has an arrow from another, so walking them backwards must loop.
    std::vector<Count> arrowInto(m_groups.size(), -1);
    Point group = 0;
    for (Count rule = m_set.size() - 1; rule >= 0; --rule) {
        if (along(m_axis, m_set.rules[rule]) != 0 && arrowsLeft[groupOf(lowerOf(rule))] > 0) {
            group = groupOf(upperOf(rule));
            arrowInto[group] = rule;
        }
    }
    for (std::vector<bool> seen(m_groups.size()); !seen[group];
         group = groupOf(lowerOf(arrowInto[group]))) {
        seen[group] = true;
    }

    std::vector<Count> path;
    std::vector<std::int32_t> cameBy(m_groups.size(), -1);
    for (Count rule = arrowInto[group]; path.empty() || rule != path.front();) {
        const Count next = arrowInto[groupOf(lowerOf(rule))];
        path.push_back(rule);
        addTies(lowerOf(rule), upperOf(next), cameBy, path);
        rule = next;
    }
    return path;
}

namespace {

/// Gives each group a line of its own within its level, as far as that is needed to part it from
/// other groups with a point at the same place `across`.
std::vector<std::int32_t> linesAlong(const AxisGraph &graph,
                                     const std::vector<std::int32_t> &levels,
                                     const std::vector<std::int32_t> &across)
{
    const auto points = Point(levels.size());
    Adjacency::Entries entries(points);
    for (Point point = 0; point < points; ++point) {
        entries[point] = {levels[graph.groupOf(point)], point};
    }
    const Adjacency byLevel(points, entries);

    std::vector<std::int32_t> lines(points);
    std::vector<std::int32_t> nextFree(points); // By place across.
    for (std::int32_t level = 0, end = 0; level < points; ++level) {
        const std::int32_t first = end;
        for (const Point group : byLevel.of(level)) {
            std::int32_t line = first;
            for (const Point point : graph.membersOf(group)) {
                line = std::max(line, nextFree[across[point]]);
            }
            for (const Point point : graph.membersOf(group)) {
                lines[point] = line;
                nextFree[across[point]] = line + 1;
                end = std::max(end, line + 1);
            }
        }
    }
    return lines;
}

} // namespace

std::vector<Cell> spreadOut(const std::array<AxisGraph, 2> &graphs,
                            const std::array<std::vector<std::int32_t>, 2> &levels)
{
    std::vector<std::int32_t> ys(levels[0].size());
    for (Point point = 0; point < std::ssize(ys); ++point) {
        ys[point] = levels[0][graphs[0].groupOf(point)];
    }
    const std::vector<std::int32_t> xs = linesAlong(graphs[1], levels[1], ys);
    ys = linesAlong(graphs[0], levels[0], xs);
    std::vector<Cell> layout(xs.size());
    std::transform(xs.begin(), xs.end(), ys.begin(), layout.begin(),
                   [](Coordinate x, Coordinate y) { return Cell{x, y}; });
    return layout;
}

} // namespace gridstep::compass
