#pragma once

#include "core/own/python.h"

// Running a program in any language, which reads the plain form and prints its answer.

namespace gridstep::own {

/// The words of a command, with a file's whole path in place of each {}, or else at the end.
QStringList commandFor(const QString &pattern, const QString &path);

/// Runs a command on a job's input. `poll` is called many times a second, and may throw.
Ending runCommand(const QStringList &command, const Job &job, const std::function<void()> &poll);

} // namespace gridstep::own
