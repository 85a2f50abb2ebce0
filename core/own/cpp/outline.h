#pragma once

#include "core/own/cpp/syntax.h"

#include <QJsonArray>

namespace gridstep::own::cpp {

/// Decides which functions are stepped, and gives their variables slots. It returns the outline's
/// `functions`.
QJsonArray assignSlots(Syntax &syntax);

/// The outline's `tree`, as core/own/flow/tree.h describes it.
QJsonArray treeOf(const Syntax &syntax);

} // namespace gridstep::own::cpp
