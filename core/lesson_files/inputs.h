#pragma once

#include "core/lesson_files/file_lesson.h"

namespace gridstep::lesson_files {

/// Gives a lesson all that needs new inputs: its test, its exercises, and the form that makes one.
/// They come from the file's `generate`, or else are random grids like its examples.
void addMakers(FileLesson &lesson);

} // namespace gridstep::lesson_files
