#pragma once

#include "core/own/build.h"

namespace gridstep::own::cpp {

/// Whether a text defines `main`.
bool canStart(const QString &text);

/// Compiles a program: as it is, or rewritten and joined to its watcher.
Built build(const Workshop &workshop, const Order &order);

} // namespace gridstep::own::cpp
