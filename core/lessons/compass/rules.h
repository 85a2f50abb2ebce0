#pragma once

#include "core/frame/frame.h"
#include "core/kit/scene.h"

namespace gridstep::compass {

using Point = std::int32_t;

/// "`subject` lies `way` of `anchor`."
struct Rule
{
    Point subject = 0;
    Direction way = Direction::N;
    Point anchor = 0;
};

struct RuleSet : Model
{
    QStringList names; ///< By point, in the order that they first appear.
    std::vector<Rule> rules;
    std::vector<TextSpan> places; ///< Where each rule was typed.

    Count size() const { return std::ssize(rules); }
    QString textOf(Count rule) const;
    /// Some of the rules, with only the points that they speak of.
    RuleSet only(const std::vector<Count> &chosen) const;
};

/// Reads rules, one a line, split by commas or semicolons, or as a list in a program.
Failure readRules(Input &input);

} // namespace gridstep::compass
