#include "core/exam/mistakes.h"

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

/// For pieces that attack along rows, columns and only the diagonals of one slope.
bool attacks(Cell one, Cell other, int slope)
{
    const Cell way = other - one;
    return way.x == 0 || way.y == 0 || way.y == slope * way.x;
}

Count safeSquares(const Case &input, int slope)
{
    const Box box = Box::ofSize(input.width(), input.rows.size());
    std::vector<Cell> raptors;
    for (const Cell cell : box) {
        raptors.insert(raptors.end(), input.rows[cell.y][cell.x] == "R" ? 1 : 0, cell);
    }
    Count safe = 0;
    for (const Cell cell : box) {
        safe +=
            std::ranges::none_of(raptors, [=](Cell raptor) { return attacks(raptor, cell, slope); })
                ? 1
                : 0;
    }
    return safe;
}

Count placings(Count side, int slope, std::vector<Cell> placed = {})
{
    Count count = std::ssize(placed) == side ? 1 : 0;
    for (Cell cell{0, std::ssize(placed)}; cell.x < side && cell.y < side; ++cell.x) {
        if (std::ranges::none_of(placed,
                                 [=](Cell raptor) { return attacks(raptor, cell, slope); })) {
            placed.push_back(cell);
            count += placings(side, slope, placed);
            placed.pop_back();
        }
    }
    return count;
}

QString adviceFor(const Method &method)
{
    const QMap<QString, QString> places{
        {"count-safe", phrase("Count only the cells that a walk from the start gets to.")},
        {"mark-late", phrase("Mark a cell when it is put in, not when it is taken out.")},
        {"off-by-one", phrase("An empty line is there already, so it adds the factor less one.")},
        {"typo", phrase("Check the signs of each of the eight directions.")},
        {"coordinates", phrase("A rule gives an order on each axis, not a distance.")},
        {"unmarked", phrase("Mark a cell before the calls for its neighbours.")},
        {"no-undo", phrase("Take the raptor off again after the recursive call.")},
        {"greedy", phrase("The cheaper next cell may not be on the cheapest route.")}};
    return phrase("It does as the flawed method “%1” does. %2", method.label,
                  places.value(method.id));
}

std::vector<Suspect> suspectsOf(const Lesson &lesson, const std::stop_token &stop)
{
    const auto asIf = [&lesson, stop](const Case &input, const QString &option = {},
                                      const QString &value = {}) {
        Scene scene = sceneOf(lesson, input);
        scene.options.set(option, value);
        return answerTo(scene, stop);
    };
    std::vector<Suspect> all;
    if (lesson.id == "minefield") {
        all = {
            {{"strict-limit", phrase("It takes a cell whose digits add up to just the limit for a "
                                     "mine. Look for < where <= is meant, or >= for >.")},
             // Its start may be counted without being tested.
             [=](const Trial &trial) {
                 return gave(trial, asIf({.number = trial.input.number - 1}))
                        || (trial.input.number == 0 && trial.isRight());
             }},
            {{"one-quadrant",
              phrase(
                  "It counts only one quadrant. Look at what keeps x and y from being negative.")},
             [=](const Trial &trial) {
                 return gave(trial, asIf(trial.input, "box", "0,0,999,999"));
             }}};
    } else if (lesson.id == "islands") {
        all = {
            {{"corners",
              phrase(
                  "It joins cells that touch only at a corner. Look at its list of neighbours.")},
             [=](const Trial &trial) { return gave(trial, asIf(trial.input, "moves", "8")); }}};
    } else if (lesson.id == "maze") {
        all = {
            {{"ignores-costs",
              phrase("It pays 1 for reeds, which cost 5. Look at where a step's cost is added.")},
             [=](const Trial &trial) { return gave(trial, asIf(trial.input.with(".", "~"))); }}};
    }
    for (const int slope : lesson.id == "raptors" || lesson.id == "queens" ? std::vector{1, -1}
                                                                           : std::vector<int>()) {
        all.push_back(
            {{"one-diagonal", phrase("It sees attacks along only one of the two diagonals. It "
                                     "needs both row + column and row - column.")},
             [slope](const Trial &trial) {
                 const Case &input = trial.input;
                 return gave(trial,
                             QString::number(input.rows.isEmpty() ? placings(input.number, slope)
                                                                  : safeSquares(input, slope)));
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
            all.push_back({{method.id, adviceFor(method)}, fits});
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
    for (const Suspect &suspect : suspectsOf(lesson, stop)) {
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
