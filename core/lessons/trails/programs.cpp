#include "core/grid/random.h"
#include "core/kit/calls.h"
#include "core/lessons/trails/hill.h"

// What the lesson tells programs, its listings' and its students', and what it knows of them.

namespace gridstep::trails {
namespace {

TestCases testCases(Random &random)
{
    TestCases cases =
        writtenCases({"5 ", "1 2", "1 /2", "1 # 1", "1 #/# 1", "1 9/2 3", "1 2/9 3", "1 #/5 1",
                      "1 1 9/2 9 9/1 1 1", "1 2 1/1 9 1/9 9 1", "1 1 1/# # 1/1 1 1"});
    const auto first = std::ssize(cases);
    addGrids(cases, 60, [&](Count) {
        return random.below(9) == 0 ? "#" : QString::number(random.between(1, 12));
    });
    for (TestCase &input : std::span(cases).subspan(first)) {
        input.rows.front().front() = input.rows.back().back() = "3";
    }
    return cases;
}

} // namespace

Grading grading()
{
    return {.parameters = "costs", .cases = testCases, .separator = " "};
}

Result<QString> Hill::plainText() const
{
    QString text = QString("%1 %2\n").arg(box().height()).arg(box().width());
    for (const Cell cell : box()) {
        text += isOpen(cell) ? QString::number(costOf(cell)) : "#";
        text += cell.x < goal.x ? u' ' : u'\n';
    }
    return text;
}

QJsonObject Hill::constants() const
{
    return {{"MOST_CALLS", qint64(mostCalls(options()))}};
}

QJsonArray Hill::arguments(bool) const
{
    QJsonArray rows;
    for (Coordinate y = 0; y <= goal.y; ++y) {
        QJsonArray row;
        for (const Cell cell : box().row(y)) {
            row << (isOpen(cell) ? QJsonValue(qint64(costOf(cell))) : QJsonValue());
        }
        rows << row;
    }
    return QJsonArray() << rows;
}

Result<QString> Hill::answerFrom(const QJsonValue &result, bool isRowFirst) const
{
    return saysNoWay(result) ? QString("no route") : GridProblem::answerFrom(result, isRowFirst);
}

} // namespace gridstep::trails
