#pragma once

#include "core/catalog/class_report.h"

// Tries a student's program, in any language, on many inputs.

namespace gridstep::exam {

struct Settings
{
    const Lesson *lesson = nullptr;
    Count seed = 0;
    Count seconds = limits::TestSeconds; ///< For one input.
    QString command;                     ///< In which {} stands for the program's file.
    QString cells;                       ///< See `Program::cells`.
};

/// The fields of a row are those that `test --json` prints, and its scene is the failing input.
Row testProgram(const Program &program, const Settings &settings, const std::stop_token &stop = {});
/// The same for a Python file, an executable, or any file that the settings' command runs.
Row testFile(const QString &path, const Settings &settings, const std::stop_token &stop = {});

/// Whether a file that was found in a folder is one to test.
bool canBeRun(const QString &path, const Settings &settings);

/// Refuses a command that cannot be found, or Python files where there is no Python.
[[nodiscard]] Failure checkSettings(const Settings &settings, const QStringList &paths);

/// The fields that make a table of such rows.
Columns columns();

} // namespace gridstep::exam
