#pragma once

#include "core/kit/puzzle.h"

// The inputs that a class is tried on, with their right answers. All get the same.

namespace gridstep::exam {

struct Settings
{
    const Lesson *lesson = nullptr;
    Count seed = 0;
    Count seconds = limits::TestSeconds; ///< For one input.
    QString command;                     ///< In which {} stands for the program's file.
    QString cells;                       ///< See `Program::cells`.
    Options options;                     ///< The lesson's, for every input.
    QString without;                     ///< See `Grading::extra`.
    QString casesFolder;                 ///< Its files are then the only inputs.
    bool isUnconfined = false;
};

struct Task
{
    std::optional<TestCase> input; ///< Unset for a teacher's own file, which is never changed.
    QString file;
    ProblemPtr problem;
    QString expected;
};

struct Paper
{
    Settings settings;
    std::vector<Task> tasks;
};

Result<Paper> paperFor(const Settings &settings, const std::stop_token &stop = {});
/// The lesson may refuse an input, or the settings may.
Result<Task> taskFor(const TestCase &input, const Settings &settings, const std::stop_token &stop);

/// Calls `accept` with smaller and smaller inputs, and returns the least that it accepted.
TestCase shrunk(const Lesson &lesson, TestCase input,
                const std::function<bool(const TestCase &)> &accept);

} // namespace gridstep::exam
