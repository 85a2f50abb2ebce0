#include "core/exam/mistakes.h"

#include "core/check/faults.h"

#include <QRegularExpression>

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
    own::Ending ending = trial.ending;
    if (ending.isAnyText) {
        ending.settleAgainst(answer.value_or(QString()));
    }
    return trial.hasAnswer() && ending.answer == answer;
}

bool wentTooDeep(const Trial &trial)
{
    return trial.ending.why.contains("RecursionError")
           || trial.ending.why.contains("StackOverflowError");
}

bool hasMistake(const Trial &trial, std::size_t which)
{
    const Mistake mistake = trial.task.problem->mistakes()[which];
    if (mistake.answer) {
        return gave(trial, mistake.answer());
    }
    // A start may be counted without being tested.
    const VisitRules rules = trial.task.problem->visitRules({}).value_or(VisitRules{});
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
        const auto fits = [&method, stop](const Trial &trial) {
            const auto flawed = Puzzle::of(trial.task.problem, method);
            const auto answer =
                flawed ? std::optional(solve(**flawed, {.stop = stop}).answer) : std::nullopt;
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
             const qint64 expected = trial.task.expected.toLongLong();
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

using Trials = std::vector<Trial>;

/// Past some total, it finds no way or a cheaper one than there is. Below that it is right.
std::optional<Mistake> smallInfinity(const Trials &trials)
{
    constexpr double LeastInfinity = 99;
    double mostRight = 0;
    double leastWrong = std::numeric_limits<double>::infinity();
    for (const Trial &trial : trials) {
        const double expected = trial.task.expected.toDouble();
        const auto noWay = trial.task.problem->answerFrom({}, true);
        if (!noWay || !trial.hasAnswer()) {
            return std::nullopt;
        }
        if (trial.isRight()) {
            mostRight = std::max(mostRight, expected);
        } else if (const double got = trial.ending.answer.toDouble();
                   gave(trial, *noWay) || (got < expected && got >= LeastInfinity)) {
            leastWrong = std::min(leastWrong, expected);
        } else {
            return std::nullopt;
        }
    }
    if (leastWrong <= mostRight || leastWrong < LeastInfinity) {
        return std::nullopt;
    }
    return Mistake{"small-infinity",
                   phrase("It is right on every total up to %1, and on none from %2. Look for a "
                          "number that stands for infinity and is too small.",
                          Count(mostRight), Count(leastWrong))};
}

// The next three mend what they suspect, in the call, the input or the text, and try again.

bool passesAll(const Trials &trials, const Candidate &mended)
{
    // Those that failed come first, since they are the likeliest to fail again.
    Trials sorted = trials;
    std::ranges::stable_partition(sorted, std::not_fn(&Trial::isRight));
    return std::ranges::all_of(
        sorted, [&mended](const Trial &trial) { return mended.attempt(trial.task).isRight(); });
}

std::optional<Mistake> swappedPairs(const Trials &trials, Candidate candidate)
{
    candidate.swapsPairs = true;
    const own::Dialect *dialect = candidate.built.dialect;
    if (dialect == nullptr || !dialect->callsSolve || !candidate.settings.lesson->grading.hasPairs
        || !passesAll(trials, candidate)) {
        return std::nullopt;
    }
    return Mistake{"swapped", phrase("It is right on every input if the two numbers of each pair "
                                     "are swapped. Look at which of them is the row.")};
}

TestCase withBorder(TestCase input, const QString &cell, bool isBefore)
{
    for (QStringList &row : input.rows) {
        row.insert(isBefore ? 0 : row.size(), cell);
    }
    input.rows.insert(isBefore ? 0 : input.rows.size(), QStringList(input.width(), cell));
    return input;
}

/// A border at the top and the left keeps an index from -1, and one at the bottom and the right is
/// where -1 then lands. Any other fault at an edge is mended by only one of the two.
std::optional<Mistake> wrappingRound(const Trials &trials, const Candidate &candidate)
{
    const QString &border = candidate.settings.lesson->grading.border;
    const auto passesWithBorders = [&](const Trial &trial) {
        return std::ranges::all_of(std::array{true, false}, [&](bool isBefore) {
            const auto again =
                trial.task.input
                    ? candidate.attempt(withBorder(*trial.task.input, border, isBefore))
                    : std::nullopt;
            return again && again->isRight();
        });
    };
    const auto fits = [&](const Trial &trial) {
        return trial.isRight() || passesWithBorders(trial);
    };
    return !border.isEmpty() && std::ranges::all_of(trials, fits)
               ? std::optional(indexWrappingRound())
               : std::nullopt;
}

std::optional<Mistake> sharedRows(const Trials &trials, const Candidate &candidate)
{
    static const QRegularExpression repeated(
        R"re(\[(\[[^\[\]\n]*(?:\]\s*\*\s*(?&count)| for .*\]))\]\s*\*\s*(?<count>[\w.]*(?:\((?:[^()\n]|(?&count))*\))|[\w.]+))re");
    Program mended = candidate.program;
    const qsizetype at = mended.text.indexOf(repeated);
    mended.text.replace(repeated, R"([\1 for _ in range(\2)])");
    if (at < 0 || !passesAll(trials, Candidate::of(mended, candidate.settings, candidate.stop))) {
        return std::nullopt;
    }
    return Mistake{"shared-rows",
                   phrase("Line %1 makes one list stand for every row. It is right on every input "
                          "once each row is a list of its own, as in [[0] * w for _ in range(h)].",
                          Count{mended.text.left(at).count(u'\n') + 1})};
}

std::optional<Mistake> swappedSides(const Trials &trials)
{
    const auto isSquare = [](const Trial &trial) {
        const Box box = trial.task.problem->board().bounds;
        return box.width() == box.height();
    };
    const auto fits = [&](const Trial &trial) { return trial.isRight() || !isSquare(trial); };
    if (trials.front().task.problem->setup().lesson->tiles == nullptr
        || std::ranges::count(trials, false, &Trial::isRight) < 6
        || std::ranges::count_if(trials, isSquare) < 6 || !std::ranges::all_of(trials, fits)) {
        return std::nullopt;
    }
    return Mistake{"swapped", phrase("It is right on every square grid, and fails only on others. "
                                     "Look for the height where the width is meant.")};
}

} // namespace

std::optional<Mistake> mistakeIn(const std::vector<Trial> &trials, const Candidate &candidate)
{
    const auto right = std::ranges::count_if(trials, &Trial::isRight);
    if (std::ssize(trials) - right < 2) {
        return std::nullopt;
    }
    for (const Suspect &suspect : suspectsOf(*trials.front().task.problem, candidate.stop)) {
        // A recursion that never ends is no matter of depth.
        const bool needsRight = suspect.mistake.id == "recursion-depth";
        if ((!needsRight || right >= 3) && std::ranges::all_of(trials, suspect.fits)) {
            return suspect.mistake;
        }
    }
    std::optional<Mistake> found = swappedPairs(trials, candidate);
    found = found ? found : sharedRows(trials, candidate);
    found = found ? found : wrappingRound(trials, candidate);
    found = found ? found : smallInfinity(trials);
    return found ? found : swappedSides(trials);
}

} // namespace gridstep::exam
