#pragma once

#include "core/kit/problem.h"
#include "core/own/ending.h"
#include "core/own/records.h"

#include <functional>

// Running a student's program on one input, in any language, plainly or under its watcher.

namespace gridstep::own {

struct Built;

struct Job
{
    Program program;
    ProblemPtr problem; ///< It must have a `plainText`.
    bool isRowFirst = true;
    bool isWatched = true;
    QJsonObject lesson; ///< For a lesson's own file: what to call, and its sentences.
};

/// Is given the records of a watched run.
class Reader
{
public:
    virtual ~Reader() = default;
    /// Is given one record, with all that follows it. Returns whether to go on.
    virtual bool take(Words record) = 0;
    /// Why not.
    virtual QString whyStopped() const = 0;
};

/// Runs a job to its end. `poll` is called many times a second, and may throw.
Ending run(const Job &job, Reader *reader, const std::function<void()> &poll);
/// The same for a program that has been built already.
Ending run(const Job &job, const Built &built, Reader *reader, const std::function<void()> &poll);

/// The characters of a record `Constant`, `Outline` or `End`.
QString lettersIn(Words record);

} // namespace gridstep::own
