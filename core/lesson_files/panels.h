#pragma once

#include "core/lesson_files/shown_code.h"
#include "core/own/drawing.h"

namespace gridstep::lesson_files {

/// A count, with its name in the singular if it is 1.
Variable tallyOf(const QString &name, const QString &value);

/// Gives a frame what a built-in method's has beside the grid: a few variables, the running count,
/// and what waits in a queue, a stack or a heap.
void fillPanels(const own::Snapshot &now, const own::Drawn &drawn, const ShownCode &code,
                Frame &frame);

} // namespace gridstep::lesson_files
