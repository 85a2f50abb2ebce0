#pragma once

#include "core/kit/scene.h"

namespace gridstep::maze {

/// One line of a Moving AI scenario file.
struct ScenarioProblem
{
    Cell start;
    Cell goal;
    double length = 0; ///< As published.

    /// Files round differently, and their last digits are not exact.
    bool matches(double cost) const { return std::abs(cost - length) <= 0.01; }
};

using Scenario = std::vector<ScenarioProblem>;

bool looksLikeScenario(const QString &text);

constexpr OptionOf<QString> ScenarioFile("scen", "Scenario",
                                         "solve every problem of a Moving AI scenario file",
                                         {.shape = "FILE",
                                          .placement = Placement::Hidden,
                                          .tiedToInput = true,
                                          .recognises = looksLikeScenario});
constexpr OptionOf<Count>
    ProblemNumber("problem", "Problem", "take only this problem of the scenario, numbered from 1",
                  {.shape = "N", .least = 1, .placement = Placement::Hidden, .tiedToInput = true});

/// Reads the problems, which must be for this map.
Result<Scenario> readScenario(const QString &text, const Input &input, QStringList &notices);

} // namespace gridstep::maze
