#include "core/grid/random.h"
#include "core/lessons/galaxies/universe.h"

// What the lesson tells programs, its listings' and its students', and what it knows of them.

namespace gridstep::galaxies {
namespace {

TestCases testCases(Random &random)
{
    TestCases cases = writtenCases(
        {"#", "##", "#/#", "###", "#.#", "#/./#", "#../.../..#", "..#/.../#..", ".../.#./..."}, 2);
    for (const Count factor : {Count{1}, Count{10}, Count{3'000'000'000}, Count{10'000'000'000}}) {
        cases.push_back(writtenCases({"#../.../#.#"}, factor).front());
    }
    addGrids(cases, 140, [&](Count side) { return random.below(side * 3 / 2) == 0 ? "#" : "."; });
    for (TestCase &input : cases) {
        const Count drawn = std::array{2, 3, 10, 100}[random.below(4)];
        input.number = input.number > 0 ? input.number : drawn;
        input.number = input.width() > 50 ? 1'000'000 : input.number;
    }
    return cases;
}

} // namespace

Grading grading()
{
    return {.parameters = "rows, factor",
            .cases = testCases,
            .numberOption = Factor.id,
            .leastNumber = 1};
}

Result<QString> Universe::plainText() const
{
    QString text = *GridProblem::plainText();
    return text.insert(text.indexOf(u'\n'), u' ' + QString::number(factor));
}

QJsonArray Universe::arguments(bool isRowFirst) const
{
    return GridProblem::arguments(isRowFirst) << qint64(factor);
}

} // namespace gridstep::galaxies
