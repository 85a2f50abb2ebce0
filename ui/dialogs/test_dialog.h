#pragma once

#include "core/exam/paper.h"

class QWidget;

namespace gridstep {

/// The options of a problem that could be part of an assignment: those that suit any input.
Options assignedOptionsOf(const Problem &problem);

/// Asks how a class is to be tested in the lesson of this problem. Unset if the user cancels.
std::optional<exam::Settings> askForTest(QWidget *parent, const Problem &problem, Count students,
                                         bool leavesOutExtra);

} // namespace gridstep
