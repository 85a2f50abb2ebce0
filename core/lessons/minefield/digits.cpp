#include "core/lessons/minefield/digits.h"

namespace gridstep::minefield {
namespace {

/// `stateByGates` for whole rows. A frame asks for millions of cells, so the columns' digits are
/// added up once, and what is left for each row is loops over bytes.
class Rows
{
public:
    Rows(std::vector<Coordinate> columns, Count limit, Role safe) : m_limit(limit), m_safe(safe)
    {
        constexpr int MostDigits = 17;
        for (int m = 0; m < (safe == Role::Done ? MostDigits : 1); ++m) {
            Sums &sums = m_leading.emplace_back();
            for (Coordinate &x : columns) {
                sums.ofColumn.push_back(std::uint8_t(digitSum(std::exchange(x, x / 10))));
                sums.largest = std::max<int>(sums.largest, sums.ofColumn.back());
            }
        }
    }

    void operator()(Coordinate y, Role *out) const
    {
        std::fill_n(out, m_leading[0].ofColumn.size(), m_safe);
        Coordinate leading = y;
        for (Count m = 1; m < std::ssize(m_leading); ++m) {
            // The most that the leading digits may use and still pass the gate. Zeros need no gate.
            leading /= 10;
            markOver(m_leading[m], std::max<Count>(0, m_limit + 1 - 9 * m) - digitSum(leading),
                     Role::CutOff, out);
        }
        markOver(m_leading[0], m_limit - digitSum(y), Role::Mine, out);
    }

private:
    struct Sums
    {
        std::vector<std::uint8_t> ofColumn;
        int largest = 0;
    };

    static void markOver(const Sums &sums, Count budget, Role role, Role *out)
    {
        if (budget < sums.largest) {
            std::transform(sums.ofColumn.begin(), sums.ofColumn.end(), out, out,
                           [role, over = std::uint8_t(std::max<Count>(budget + 1, 0))](
                               std::uint8_t sum, Role old) { return sum >= over ? role : old; });
        }
    }

    Count m_limit;
    Role m_safe;
    std::vector<Sums> m_leading; ///< At m, without the last m digits.
};

} // namespace

QString firstMine(Count limit)
{
    const Count sum = std::max<Count>(limit + 1, 0);
    const QString nines(sum / 9, u'9');
    return sum % 9 == 0 && sum > 0 ? nines : QString::number(sum % 9) + nines;
}

CellState stateByGates(QString x, QString y, Count limit)
{
    const qsizetype k = std::max(x.remove(u'-').size(), y.remove(u'-').size());
    x = x.rightJustified(k, u'0');
    y = y.rightJustified(k, u'0');
    Count budget = limit;
    bool isCutOff = false;
    for (qsizetype p = 0; p < k; ++p) {
        const int d = x[p].digitValue() + y[p].digitValue();
        budget -= d;
        isCutOff = isCutOff || (d > 0 && !isGateOpen(budget, k - p - 1));
    }
    if (budget < 0) {
        return CellState::Mine;
    }
    return isCutOff ? CellState::CutOff : CellState::Reachable;
}

GroundPtr groundFor(Count limit, Role safe)
{
    return std::make_shared<Ground>([limit, safe](std::vector<Coordinate> columns) {
        return Rows(std::move(columns), limit, safe);
    });
}

} // namespace gridstep::minefield
