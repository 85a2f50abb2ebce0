#pragma once

#include "core/lesson_files/file_lesson.h"
#include "core/own/build.h"
#include "core/own/run.h"

// Running a lesson's file. Nothing else does, and these refuse one that the user has not asked for.

namespace gridstep::lesson_files {

/// Calls a method on a problem, under the watcher if there is a reader.
own::Ending call(const Function &method, const Problem &problem, own::Reader *reader,
                 const own::Poll &poll);
/// The same with no steps. Recent ones are remembered.
own::Ending answerOf(const Function &method, const Problem &problem, const own::Poll &poll);

/// The mistake in the file that such an ending shows, if any. A flawed method may fail as it likes,
/// but right ones must agree.
Failure mistakeShownBy(const own::Ending &ending, const Function &method, const Problem &problem,
                       const own::Poll &poll);

/// Whether a method gives the right answer on every example.
bool isRightOnExamples(const Function &method, const Problem &problem, const own::Poll &poll);

/// What the file's `generate` makes for each seed and size, less those that it cannot do.
Result<QStringList> generated(const FileLesson &lesson, const std::vector<TwoNumbers> &draws);

/// The options that a method has, by their names in Python.
QJsonObject optionsFor(const Function &method, const Problem &problem);

} // namespace gridstep::lesson_files
