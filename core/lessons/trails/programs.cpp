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
                      "1 1 9/2 9 9/1 1 1", "1 2 1/1 9 1/9 9 1", "1 1 1/# # 1/1 1 1",
                      // A cost of 0 is no rock, and a rock may be anywhere.
                      "0 0", "1 0/5 1", "# 1/1 1", "1 1/1 #", "1 /#/1", "1 /2/3"});
    const auto first = std::ssize(cases);
    addGrids(cases, 60, [&](Count) {
        return random.below(9) == 0 ? "#" : QString::number(random.between(0, 12));
    });
    for (TestCase &input : std::span(cases).subspan(first)) {
        input.rows.front().front() = input.rows.back().back() = "3";
    }
    // Their totals pass 999, 9,999, 99,999 and 999,999.
    for (const int side : {2, 6, 12, 60}) {
        TestCase &input = cases.emplace_back();
        input.rows.resize(side);
        for (const Cell cell : Box::ofSize(side, side)) {
            input.rows[cell.y] << QString::number(limits::CellNumber - cell.x * cell.y % 7);
        }
    }
    return cases;
}

} // namespace

Grading grading()
{
    return {.parameters = "costs", .cases = testCases, .separator = " ", .extra = {"rocks", "#"}};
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
    if (saysNoWay(result) && !countsRoutes) {
        return QString("no route");
    }
    return GridProblem::answerFrom(result, isRowFirst);
}

std::vector<Mistake> Hill::mistakes() const
{
    // The table may start as zeros, or be the costs themselves.
    const auto wrappingRound = [this](bool isInPlace) {
        constexpr Count Endless = 1'000'000'000'000;
        const auto price = [this](Cell cell) { return isOpen(cell) ? costOf(cell) : Endless; };
        Grid<Count> best(box().width(), box().height());
        for (const Cell cell : box()) {
            best[cell] = isInPlace ? price(cell) : 0;
        }
        for (const Cell cell : box()) {
            const Count up = best[{cell.x, cell.y > 0 ? cell.y - 1 : goal.y}];
            const Count left = best[{cell.x > 0 ? cell.x - 1 : goal.x, cell.y}];
            best[cell] = price(cell) + (cell == start ? 0 : std::min(up, left));
        }
        return best[goal] < Endless ? QString::number(best[goal]) : "no route";
    };
    std::vector<Mistake> all;
    for (const bool isInPlace : {false, true}) {
        all.emplace_back(indexWrappingRound()).answer = std::bind_front(wrappingRound, isInPlace);
    }
    return all;
}

} // namespace gridstep::trails
