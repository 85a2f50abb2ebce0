#include "core/kit/test_cases.h"

namespace gridstep {

TestCases writtenCases(const QStringList &grids, Count number)
{
    TestCases cases;
    for (const QString &grid : grids) {
        TestCase &input = cases.emplace_back(TestCase{.number = number});
        for (const QString &row : grid.split(u'/')) {
            input.rows << row.split(grid.contains(u' ') ? " " : "", Qt::SkipEmptyParts);
        }
    }
    return cases;
}

TestCases numberedCases(std::initializer_list<Count> numbers)
{
    TestCases cases;
    for (const Count number : numbers) {
        cases.push_back({.number = number});
    }
    return cases;
}

void addGrids(TestCases &cases, Count largest, const std::function<QString(Count side)> &cellFor)
{
    for (const Count wanted : {3, 4, 6, 9, 15, 140}) {
        const Count side = std::min(wanted, largest);
        const Count less = side * 2 / 3;
        for (const auto &[height, width] : {std::pair(side, side), {less, side}, {side, less}}) {
            TestCase &input = cases.emplace_back();
            input.rows.resize(height);
            for (const Cell cell : Box::ofSize(width, height)) {
                input.rows[cell.y] << cellFor(side);
            }
        }
    }
}

} // namespace gridstep
