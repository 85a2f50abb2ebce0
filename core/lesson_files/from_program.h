#pragma once

#include "core/kit/scene.h"

namespace gridstep::lesson_files {

/// The text of a lesson whose one method is a Python program, and whose one example is what that
/// was given: its input, or the arguments of a call.
Result<QString> lessonFrom(const Program &program, const QString &given);

} // namespace gridstep::lesson_files
