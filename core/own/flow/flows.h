#pragma once

#include "core/own/flow/places.h"
#include "core/own/flow/tree.h"

#include <array>
#include <set>

namespace gridstep::own::flow {

/// A program can send any tree at all, so the work that is done on it is counted.
class Budget
{
public:
    explicit Budget(qint64 work) : m_left(work) {}

    /// Returns whether there was enough for it.
    bool spend(std::size_t work) { return (m_left -= qint64(work)) >= 0; }
    bool isSpent() const { return m_left < 0; }

private:
    qint64 m_left;
};

/// Tells a size, a counter and a step from the numbers that may be a cell's. A first reading of the
/// program learns these, for a second to go by.
struct Kinds
{
    std::set<Variable> bounds;
    std::set<Variable> checked; ///< Against 0 or 1. What else they are compared with is a bound.
    std::set<Variable> moving;
    std::set<Variable> counters;
    std::set<Variable> counted; ///< Parameters that are given a counter.
    std::set<Variable> steps;
    std::set<Variable> grown; ///< A search may well start from (0, -1).
    std::set<Place> lists;
    std::set<Place> maps;

    bool isStep(const Variable &one) const { return steps.contains(one) && !grown.contains(one); }
    bool isSize(const Variable &one) const { return bounds.contains(one) && !moving.contains(one); }
};

/// A value goes from one place to another. Those of one group go together.
struct Link
{
    std::array<Place, 2> ends;
    std::pair<int, int> group;
    bool isExact = true;
    bool isForPairs = false; ///< The value is only looked up there, or compared.

    friend bool operator==(const Link &, const Link &) = default;
    friend std::strong_ordering operator<=>(const Link &, const Link &) = default;
};

/// Somewhere that a table is indexed by a row and a column.
struct Site
{
    Variable table;
    Part row;
    Part column;
    bool isStore = false;
};

/// How a program's values travel, and where they are used as indices.
struct Flows
{
    Kinds kinds;
    std::vector<Link> links;
    std::vector<Site> sites;
    std::vector<Place> lookedUp;
    std::vector<std::pair<Variable, Variable>> neighbours; ///< In a tuple, or as arguments.
    std::vector<std::pair<Variable, Part>> indexed;        ///< A sequence, and its index.
    std::vector<Place> flat;    ///< Numbers that are made of a row and a column, or taken apart.
    std::vector<Place> columns; ///< Lists that are given a loop's counter as it is.
};

/// Empty, if the tree is too much to follow.
Flows flowsIn(const Node &tree);

} // namespace gridstep::own::flow
