#pragma once

#include "core/exam/case.h"
#include "core/own/python.h"

namespace gridstep::exam {

/// What a program did with one input.
struct Trial
{
    TestCase input;
    ProblemPtr problem;
    QString expected;
    own::Ending ending;

    bool hasAnswer() const { return ending.kind == own::Ending::Kind::Answered; }
    bool isRight() const { return hasAnswer() && ending.answer == expected; }
};

/// A known mistake that explains every trial. One wrong answer could be chance, so it takes two.
std::optional<Mistake> mistakeIn(const Lesson &lesson, const std::vector<Trial> &trials,
                                 const std::stop_token &stop);

} // namespace gridstep::exam
