#include "core/lessons/minefield/formula.h"

#include <boost/multiprecision/cpp_int.hpp>

namespace gridstep::minefield {

using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                              boost::multiprecision::et_off>;

struct AreaTable::Values
{
    std::vector<std::vector<Integer>> f;
};

AreaTable::AreaTable(Count limit, Recorder &record) : m_limit(limit)
{
    auto values = std::make_shared<Values>();
    auto &f = values->f;
    f.emplace_back(limit + 1, 1);

    for (Count k = 1; k <= digitsFor(limit); ++k) {
        f.emplace_back(limit + 1);
        for (Count b = leastBudget(k, limit); b <= limit; ++b) {
            // d is the sum of the next digit of x and the next digit of y.
            for (Count d = 0; d <= std::min<Count>(18, b) && (d == 0 || canEnter(b - d, k - 1));
                 ++d) {
                const Count digitPairs = std::min(d, 18 - d) + 1;
                f[k][b] += f[k - 1][b - d] * digitPairs;
            }
            record.step(FormulaEvent::Entry, k * (limit + 1) + b);
        }
        record.poll();
    }
    m_values = std::move(values);
}

QString AreaTable::entry(Count k, Count budget) const
{
    return QString::fromStdString(m_values->f[k][budget].str());
}

QString AreaTable::area() const
{
    // Each half axis belongs to two quadrants, and the origin to all four.
    const Integer quadrant = m_values->f.back().back();
    const Integer halfAxis(firstMine(m_limit).toStdString());
    return QString::fromStdString(Integer(4 * (quadrant - halfAxis) + 1).str());
}

QString areaByFormula(Count limit)
{
    Recorder silent({}, {});
    return limit < 0 ? QStringLiteral("0") : AreaTable(limit, silent).area();
}

QString firstMine(Count limit)
{
    const Count sum = std::max<Count>(limit + 1, 0);
    const QString nines(sum / 9, u'9');
    return sum % 9 == 0 && sum > 0 ? nines : QString::number(sum % 9) + nines;
}

CellState stateByFormula(QString x, QString y, Count limit)
{
    const qsizetype k = std::max(x.remove(u'-').size(), y.remove(u'-').size());
    x = x.rightJustified(k, u'0');
    y = y.rightJustified(k, u'0');

    Count budget = limit;
    bool isCutOff = false;
    for (qsizetype p = 0; p < k; ++p) {
        const int d = x[p].digitValue() + y[p].digitValue();
        budget -= d;
        isCutOff = isCutOff || (d > 0 && !canEnter(budget, k - p - 1));
    }
    if (budget < 0) {
        return CellState::Mine;
    }
    return isCutOff ? CellState::CutOff : CellState::Reachable;
}

} // namespace gridstep::minefield
