#pragma once

#include "core/catalog/class_report.h"
#include "core/exam/paper.h"

// Tries a student's program, in any language, on many inputs.

namespace gridstep::exam {

/// The fields of a row are those that `test --json` prints, and its scene is the failing input.
Row testProgram(const Program &program, const Paper &paper, const std::stop_token &stop = {});

/// What tests one of these students. It refuses what would fail all alike and be no student's
/// fault: a machine that cannot confine, a compiler that is missing, or a command that cannot
/// start.
Result<Grade> graderFor(const std::vector<Student> &students, const Settings &settings,
                        const std::stop_token &stop = {});

/// The fields that make a table of such rows.
Columns columns();
/// One row as the file results.json of a Gradescope autograder.
QByteArray gradescopeFileOf(const Row &row, const Lesson &lesson);

} // namespace gridstep::exam
