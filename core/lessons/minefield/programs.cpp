#include "core/grid/random.h"
#include "core/kit/calls.h"
#include "core/lessons/minefield/field.h"

#include <set>

// What the lesson tells programs, its listings' and its students', and what it knows of them.

namespace gridstep::minefield {
namespace {

TestCases testCases(Random &)
{
    return numberedCases({0, 1, 2, 3, 5, 8, 9, 10, 11, 13, 15, 17, 18});
}

} // namespace

Grading grading()
{
    return {.parameters = "limit", .cases = testCases, .numberOption = Limit.id};
}

Result<QString> Field::plainText() const
{
    return QString::number(limit) + u'\n';
}

QJsonObject Field::constants() const
{
    QJsonObject all{{"START", tupleOf(start, false)},
                    {"DIRECTIONS", tuplesOf(ways(), false)},
                    {"MOST_CALLS", qint64(mostCalls(options()))}};
    if (edge) {
        all["EDGE"] = tupleOf(
            {qint64(edge->low.x), qint64(edge->low.y), qint64(edge->high.x), qint64(edge->high.y)});
    }
    return all;
}

std::vector<Mistake> Field::mistakes() const
{
    const auto isOpen = [this](Cell cell) {
        return !isMine(cell) && (!edge || edge->contains(cell));
    };
    const auto areaWithout = [=, this](Cell missing) {
        std::set seen{start};
        for (std::vector todo{start}; !todo.empty();) {
            const Cell here = todo.back();
            todo.pop_back();
            for (const Cell way : ways()) {
                if (way != missing && isOpen(here + way) && seen.insert(here + way).second) {
                    todo.push_back(here + way);
                }
            }
        }
        return QString::number(seen.size());
    };
    std::vector<Mistake> all = leavingOutEach(ways(), true, areaWithout);
    all.insert(
        all.begin(),
        {{"strict-limit",
          phrase("It takes a cell whose digits add up to just the limit for a mine. Look for < "
                 "where <= is meant, or >= for >."),
          [=, this](Cell cell) { return isOpen(cell) && digitSum(cell) < limit; }},
         {"one-quadrant",
          phrase("It keeps to one quadrant. Look at what stops x and y from being negative."),
          [=](Cell cell) { return isOpen(cell) && cell.x >= 0 && cell.y >= 0; }}});
    return all;
}

} // namespace gridstep::minefield
