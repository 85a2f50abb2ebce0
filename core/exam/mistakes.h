#pragma once

#include "core/exam/candidate.h"

namespace gridstep::exam {

/// A known mistake that explains every trial. One wrong answer could be chance, so it takes two.
std::optional<Mistake> mistakeIn(const std::vector<Trial> &trials, const Candidate &candidate);

} // namespace gridstep::exam
