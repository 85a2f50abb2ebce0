#pragma once

#include "core/lessons/compass/solvers.h"

namespace gridstep::compass {

/// Draws the first rules of a set as points and arrows.
class Diagram
{
public:
    /// More arrows than this cannot be told apart.
    static constexpr Count MostRules = 200;

    /// Draws the rules at these places in the set, with the flawed method's coordinates or not.
    Diagram(const RuleSet &set, const std::vector<Count> &rules, bool usesCoordinates);

    Count size() const { return m_set.size(); }
    /// Whether a rule can hold together with those before it that do.
    bool canHold(Count rule) const { return m_canHold[rule]; }
    /// How many points the first rules speak of.
    Count pointsIn(Count rules) const;

    /// The first rules and points. With `slides`, they come from where one rule fewer had them.
    Picture picture(Count rules, Count points, bool slides = false) const;
    /// Gives a rule's arrow and its two points a role, in a picture of this diagram.
    void light(Picture &picture, Count rule, Role role) const;

private:
    Verdict judge(Count rules) const;
    std::vector<Cell> layout(Count rules) const;

    RuleSet m_set;
    std::vector<bool> m_canHold;
    bool m_usesCoordinates;
    std::vector<Cell> m_lastLayout;
};

} // namespace gridstep::compass
