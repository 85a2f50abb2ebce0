#pragma once

#include "core/frame/frame.h"
#include "core/grid/direction.h"
#include "core/input/result.h"
#include "core/lessons/compass/names.h"

namespace gridstep::compass {

/// "`subject` lies `way` of `anchor`."
struct Rule
{
    Point subject = 0;
    Direction way = Direction::N;
    Point anchor = 0;
};

struct RuleSet
{
    Names names; ///< By point, in the order that they first appear.
    std::vector<Rule> rules;
    std::vector<TextSpan> places; ///< Where each rule was typed.
    bool isStrict = false;        ///< N means due north.

    Count size() const { return std::ssize(rules); }
    QString textOf(Count rule) const;
};

/// Reads rules, one a line or split by semicolons.
Result<RuleSet> readRules(const QString &text, QStringList &notices);

} // namespace gridstep::compass
