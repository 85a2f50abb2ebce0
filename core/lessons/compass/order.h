#pragma once

#include "core/lessons/compass/solvers.h"

#include <span>

namespace gridstep::compass {

/// For each point, a list of rules or of points. All the lists share one array.
class PointLists
{
public:
    PointLists() = default;
    PointLists(Count points, const std::vector<std::pair<Point, std::int32_t>> &entries);
    std::span<const std::int32_t> all() const { return m_items; }
    std::span<const std::int32_t> of(Point point) const
    {
        return std::span(m_items).subspan(m_starts[point], m_starts[point + 1] - m_starts[point]);
    }

private:
    std::vector<std::int32_t> m_starts;
    std::vector<std::int32_t> m_items;
};

/// What the rules say about one axis: an arrow from each point to those further along. Points
/// that strict rules hold level form one group, which its first point leads.
class Order
{
public:
    Order(const RuleSet &set, Axis axis);

    Point groupOf(Point point) const { return m_set.isStrict ? m_groups[point] : point; }
    /// Sets `ends` to the group at the head of each arrow that leaves these groups.
    void followArrows(std::span<const Point> groups, std::vector<Point> &ends) const;
    /// How many arrows come into each group.
    std::vector<std::int32_t> arrowsIn() const;

    /// A cycle among the groups that still have arrows coming in. It meets no point twice, so
    /// without any one of its rules the rest are a mere path, and hold.
    std::vector<Count> cycle(const std::vector<std::int32_t> &arrowsLeft) const;

private:
    Point lowerOf(Count rule) const;
    Point upperOf(Count rule) const;
    Point otherEnd(Count rule, Point point) const;
    void addTies(Point from, Point to, std::vector<std::int32_t> &cameBy,
                 std::vector<Count> &path) const;

    const RuleSet &m_set;
    Axis m_axis;
    PointLists m_ties;
    PointLists m_arrows;
    std::vector<Point> m_groups;
};

/// Turns levels into cells. Points that share both levels are moved apart, unless the rules hold
/// them level both ways.
std::vector<Cell> spreadOut(const std::array<Order, 2> &orders,
                            const std::array<std::vector<std::int32_t>, 2> &levels);

} // namespace gridstep::compass
