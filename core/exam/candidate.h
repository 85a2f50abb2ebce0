#pragma once

#include "core/exam/paper.h"
#include "core/own/build.h"

namespace gridstep::exam {

/// What a program did with one input.
struct Trial
{
    Task task;
    own::Ending ending;

    bool hasAnswer() const { return ending.kind == own::Ending::Kind::Answered; }
    bool isRight() const { return hasAnswer() && ending.answer == task.expected; }
    QString verdict() const;
};

/// A program that has been built, and can be tried on any input.
struct Candidate
{
    Program program;
    own::Built built;
    const Settings &settings;
    std::stop_token stop;
    bool swapsPairs = false;

    static Candidate of(const Program &program, const Settings &settings,
                        const std::stop_token &stop);

    Trial attempt(const Task &task) const;
    /// Unset if the lesson takes no such input.
    std::optional<Trial> attempt(const TestCase &input) const;
    /// How it ends when it is stepped, which tells the line of any crash.
    own::Ending stepThrough(const Task &task) const;
};

} // namespace gridstep::exam
