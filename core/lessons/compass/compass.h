#pragma once

#include "core/frame/diagram.h"
#include "core/kit/lesson.h"
#include "core/lessons/compass/rules.h"

namespace gridstep::compass {

constexpr OptionOf<bool> Strict("strict", "N means due north",
                                "N means due north, and so for E, S and W");

/// More rules than this cannot be told apart in a picture.
constexpr Count MostDrawn = 200;

struct Verdict
{
    std::vector<Cell> layout; ///< By point.
    std::vector<Count> clash; ///< Rules that cannot all hold, in the order of their cycle.
    bool isValid() const { return clash.empty(); }
};

/// A set of rules to judge, and the picture of its points.
class Compass : public Problem
{
public:
    explicit Compass(Setup setup);

    const RuleSet &set = dynamic_cast<const RuleSet &>(*scene().input->model);
    const bool isStrict = options()[Strict];
    const RuleSet drawn; ///< The first rules of the set.

    Outcome outcomeOf(Verdict verdict) const;
    /// The variables a, way and b.
    Variables variablesOf(Count rule) const;
    /// The tally, and unless the run is over the text of the latest rule read.
    void showProgress(Frame &frame, Count read, std::optional<bool> isValid = {}) const;
    Picture board() const override { return pointsAt({}, {}, {}); }
    Result<QString> plainText() const override;
    QJsonObject constants() const override { return {{"STRICT", isStrict}}; }
    QJsonArray arguments(bool isRowFirst) const override;
    Result<QString> answerFrom(const QJsonValue &result, bool isRowFirst) const override;
    std::optional<Structure> inputShown(const std::vector<TextSpan> &lit) const override;
};

/// Joins the points of each of the first rules faintly, and those of the last of them in a role.
void showRules(Picture &picture, const RuleSet &set, Count rules, Role last);

} // namespace gridstep::compass
