#pragma once

#include "core/own/flow/flows.h"

#include <algorithm>
#include <map>

namespace gridstep::own::flow {

/// Where the two numbers of a cell are.
using Pair = std::pair<Place, Place>;

/// The pairs that one leads to.
struct Reached
{
    std::vector<Pair> pairs;  ///< In the order that they were found.
    std::map<Pair, int> ways; ///< How many lead to each.
};

/// Follows links, in both directions. No pair is reached from two seeds.
class Spreader
{
public:
    Spreader(const Flows &flows, Budget &budget);

    Reached from(const Pair &seed);
    /// For single numbers. If `isExact`, it follows only those links that change nothing.
    std::vector<Place> fromEach(const std::vector<Place> &seeds, bool isExact);

    const std::set<Pair> &taken() const { return m_taken; }
    /// Whether it is made by adding to another pair.
    bool isSteppedTo(const Pair &pair) const { return m_steppedTo.contains(pair); }

private:
    struct Move
    {
        int link = 0;
        int end = 0; ///< The one that it leaves.
        Place to;
    };

    std::vector<Move> movesFrom(const Place &place);
    const Move *partnerOf(const Move &move, const Place &from, const std::vector<Move> &others);

    const Flows &m_flows;
    Budget &m_budget;
    std::map<Variable, std::vector<std::pair<int, int>>> m_ends; ///< A link, and which end.
    std::set<Pair> m_taken;
    std::set<Pair> m_steppedTo;
};

} // namespace gridstep::own::flow
