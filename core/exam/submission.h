#pragma once

#include "core/catalog/students.h"
#include "core/exam/paper.h"

// Which of a student's files is their program.

namespace gridstep::exam {

struct Submission
{
    Program program;
    QString file;           ///< Its path, as it is shown.
    bool isCommand = false; ///< It is an executable, or the teacher's command runs it.
};

/// Or a clause that says why there is none. It never holds a file of one of the `classmates`.
Result<Submission> submissionOf(const Student &student, const std::vector<Student> &classmates,
                                const Settings &settings);

} // namespace gridstep::exam
