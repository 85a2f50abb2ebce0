#pragma once

#include "core/lesson_files/file_lesson.h"

namespace gridstep::lesson_files {

/// Runs one of a file's functions under the watcher, and shows it as a built-in method is shown.
Result<Script> scriptOf(const Function &method, const Problem &problem);

} // namespace gridstep::lesson_files
