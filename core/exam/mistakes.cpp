#include "core/exam/mistakes.h"

#include "core/check/faults.h"

namespace gridstep::exam {
namespace {

/// A mistake, and whether a program that had it could have done a trial as it was done.
struct Suspect
{
    Mistake mistake;
    std::function<bool(const Trial &)> fits;
};

bool gave(const Trial &trial, const std::optional<QString> &answer)
{
    return trial.hasAnswer() && trial.ending.answer == answer;
}

bool wentTooDeep(const Trial &trial)
{
    return trial.ending.why.contains("RecursionError")
           || trial.ending.why.contains("StackOverflowError");
}

bool hasMistake(const Trial &trial, std::size_t which)
{
    const Mistake mistake = trial.problem->mistakes()[which];
    if (mistake.answer) {
        return gave(trial, mistake.answer());
    }
    // A start may be counted without being tested.
    const VisitRules rules = trial.problem->visitRules({}).value_or(VisitRules{});
    const Count visited = visitsWith(mistake, rules);
    return gave(trial, QString::number(visited))
           || (visited == 0 && rules.start && gave(trial, "1"));
}

std::vector<Suspect> suspectsOf(const Problem &problem, const std::stop_token &stop)
{
    const Lesson &lesson = *problem.setup().lesson;
    std::vector<Suspect> all;
    for (const Mistake &mistake : problem.mistakes()) {
        all.push_back({{mistake.id, mistake.advice}, [which = all.size()](const Trial &trial) {
                           return hasMistake(trial, which);
                       }});
    }
    for (const Method &method : lesson.methods) {
        const auto fits = [&lesson, &method, stop](const Trial &trial) {
            Scene scene = sceneOf(lesson, trial.input);
            scene.methods = {method.id};
            const auto answer = answerTo(scene, stop);
            return answer == "never ends" || answer == "stack overflow" ? wentTooDeep(trial)
                                                                        : gave(trial, answer);
        };
        if (method.isFlawed()) {
            all.push_back({{method.id, phrase("It does as the flawed method “%1” does. %2",
                                              method.label, method.advice)},
                           fits});
        }
    }
    all.push_back(
        {{"overflow", phrase("Its answers are right but for multiples of 2^32, as when a number of "
                             "32 bits overflows. Use long long, or long in Java.")},
         [](const Trial &trial) {
             const qint64 expected = trial.expected.toLongLong();
             const bool isWrapped = gave(trial, QString::number(std::uint32_t(expected)))
                                    || gave(trial, QString::number(std::int32_t(expected)));
             return trial.isRight()
                    || (expected > std::numeric_limits<std::int32_t>::max() && isWrapped);
         }});
    all.push_back({{"recursion-depth", phrase("It is right until its recursion goes too deep. Keep "
                                              "a stack or a queue of your own.")},
                   [](const Trial &trial) { return trial.isRight() || wentTooDeep(trial); }});
    return all;
}

} // namespace

std::optional<Mistake> mistakeIn(const Lesson &lesson, const std::vector<Trial> &trials,
                                 const std::stop_token &stop)
{
    const auto right = std::ranges::count_if(trials, &Trial::isRight);
    if (std::ssize(trials) - right < 2) {
        return std::nullopt;
    }
    for (const Suspect &suspect : suspectsOf(*trials.front().problem, stop)) {
        // A recursion that never ends is no matter of depth.
        const bool needsRight = suspect.mistake.id == "recursion-depth";
        if ((!needsRight || right >= 3) && std::ranges::all_of(trials, suspect.fits)) {
            return suspect.mistake;
        }
    }
    const auto isSquare = [](const Trial &trial) {
        return trial.input.width() == trial.input.rows.size();
    };
    const auto fitsSwapped = [&](const Trial &trial) {
        return trial.isRight() || !isSquare(trial);
    };
    if (lesson.tiles != nullptr && std::ssize(trials) - right >= 6
        && std::ranges::count_if(trials, isSquare) >= 6
        && std::ranges::all_of(trials, fitsSwapped)) {
        return Mistake{"swapped", phrase("It is right on every square grid, and fails only on "
                                         "others. Look for the height where the width is meant.")};
    }
    return std::nullopt;
}

} // namespace gridstep::exam
