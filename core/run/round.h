#pragma once

#include "core/run/timeline.h"

// Finding Predict's questions in the first run of a timeline. Both of these move its cursor.

namespace gridstep {

/// How far ahead a round looks.
constexpr Count RoundReach = 200'000;

/// The question about the step after a position, if there is one on these topics, or with none
/// given on any.
std::optional<Question> questionAt(Timeline &timeline, Count position, const QStringList &topics);

/// The positions of a round of questions, from `from` to just before `until`: the first few on
/// these topics, or with none given a short mix of the most telling. A round that begins on a
/// question in the middle of a run keeps that one.
std::vector<Count> planRound(Timeline &timeline, Count from, Count until,
                             const QStringList &topics);

} // namespace gridstep
