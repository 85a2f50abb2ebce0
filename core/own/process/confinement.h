#pragma once

#include "core/own/process/child.h"

// What a program may see and do. Bubblewrap holds it to that.

namespace gridstep::own {

/// Where a confined program starts, unless it is a tool that `writes`.
constexpr const char *ConfinedScratch = "/tmp/scratch";

/// Why programs cannot be confined on this machine, if they cannot. It is tried once.
Failure whyUnconfinable();

/// The words that start a launch inside bubblewrap.
QStringList confined(const Launch &launch);

/// What a program that is installed under this prefix needs of it. The prefix itself may be a
/// user's home or a course's folder, and so is never among those.
QStringList installationAt(const QString &prefix);
/// The same for an executable: itself, and the prefix if it stands in one.
QStringList installationOf(const QString &executable);

} // namespace gridstep::own
