#pragma once

#include "core/own/build.h"
#include "core/own/run.h"

// What a run comes to: its answer, or what is to be said of its crash.

namespace gridstep::own {

/// For a program that has run to its end. `end` is what a watcher said last, if there was one.
void takeAnswer(Ending &ending, const QJsonObject &end, const Job &job, const Built &built);

/// Why a process failed, if it did, by its status and by what its language prints for an exception.
std::optional<Complaint> crashOf(const Exit &exit, const Built &built);

} // namespace gridstep::own
