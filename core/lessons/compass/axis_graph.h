#pragma once

#include "core/grid/adjacency.h"
#include "core/lessons/compass/rules.h"

namespace gridstep::compass {

enum class Axis : std::uint8_t { Y, X };
inline constexpr std::array BothAxes{Axis::Y, Axis::X};

/// How far north, or east, a cell is.
constexpr Coordinate along(Axis axis, Cell cell)
{
    return axis == Axis::Y ? cell.y : cell.x;
}

/// 1 if the rule puts its subject further along the axis, -1 if less far, 0 if it does not say.
constexpr Coordinate along(Axis axis, const Rule &rule)
{
    return along(axis, offsetOf(rule.way, true));
}

constexpr Point lowerEnd(Axis axis, const Rule &rule)
{
    return along(axis, rule) > 0 ? rule.anchor : rule.subject;
}

constexpr Point higherEnd(Axis axis, const Rule &rule)
{
    return along(axis, rule) > 0 ? rule.subject : rule.anchor;
}

/// What the rules say about one axis: an arrow from each point to those further along. Points
/// that strict rules hold in line form one group, which its first point stands for.
class AxisGraph
{
public:
    AxisGraph(const RuleSet &set, bool isStrict, Axis axis);

    Point groupOf(Point point) const { return m_groups[point]; }
    std::span<const Point> membersOf(Point group) const { return m_members.of(group); }
    /// The group at the head of each arrow that leaves this one.
    std::span<const Point> arrowsFrom(Point group) const { return m_arrows.of(group); }
    /// How many arrows come into each group.
    std::vector<std::int32_t> arrowsIn() const;

    /// A cycle among the groups that still have arrows coming in. It meets no point twice, so
    /// without any one of its rules the rest are a mere path, and hold.
    std::vector<Count> cycle(const std::vector<std::int32_t> &arrowsLeft) const;

private:
    Point lowerOf(Count rule) const { return lowerEnd(m_axis, m_set.rules[rule]); }
    Point upperOf(Count rule) const { return higherEnd(m_axis, m_set.rules[rule]); }
    Point otherEnd(Count rule, Point point) const
    {
        return lowerOf(rule) == point ? upperOf(rule) : lowerOf(rule);
    }
    void addTies(Point from, Point to, std::vector<std::int32_t> &cameBy,
                 std::vector<Count> &path) const;

    const RuleSet &m_set;
    Axis m_axis;
    Adjacency m_ties;
    Adjacency m_members;
    Adjacency m_arrows;
    std::vector<Point> m_groups;
};

/// Turns levels into cells. Points that share both levels are moved apart, unless the rules hold
/// them in line both ways.
std::vector<Cell> spreadOut(const std::array<AxisGraph, 2> &graphs,
                            const std::array<std::vector<std::int32_t>, 2> &levels);

} // namespace gridstep::compass
