#include "core/lessons/minefield/ground.h"

#include "core/lessons/minefield/minefield.h"

#include <numeric>

// A frame asks for millions of cells, so both grounds work out what they can once for each column.
// What is left for each row is loops over bytes, which the compiler makes wide.

namespace gridstep::minefield {
namespace {

using Bytes = std::vector<std::uint8_t>;
constexpr int Digits = 17;

/// The sums of a coordinate's first digit, first two digits and so on.
std::array<int, Digits> leadingSums(Coordinate at)
{
    std::array<int, Digits> sums{};
    int sum = digitSum(at);
    Coordinate rest = std::abs(at);
    for (int p = Digits - 1; p >= 0; --p, rest /= 10) {
        sums[p] = sum;
        sum -= int(rest % 10);
    }
    return sums;
}

/// The least sum that is over a budget.
std::uint8_t leastOver(Count budget)
{
    return std::uint8_t(std::clamp<Count>(budget + 1, 0, 255));
}

class MineGround : public Ground
{
public:
    explicit MineGround(Count limit) : m_limit(limit) {}

    RowReader rows(std::vector<Coordinate> columns) const override
    {
        Bytes sums(columns.size());
        std::transform(columns.begin(), columns.end(), sums.begin(),
                       [](Coordinate x) { return digitSum(x); });
        return [sums, limit = m_limit](Coordinate y, Role *out) {
            std::transform(sums.begin(), sums.end(), out,
                           [mine = leastOver(limit - digitSum(y))](std::uint8_t sum) {
                               return sum >= mine ? Role::Hazard : Role::Open;
                           });
        };
    }

private:
    Count m_limit;
};

/// For one digit and every budget, the set of columns whose sum is over that budget. In a set of n
/// bytes, column i is bit i / n of byte i % n, so that one bit is read for many columns at a time.
class ColumnsOver
{
public:
    ColumnsOver(const Bytes &sums, std::size_t bytes) : m_bytes(bytes)
    {
        m_largest = std::reduce(sums.begin(), sums.end(), std::uint8_t{0}, std::ranges::max);
        m_sets.resize((m_largest + 1) * bytes);
        // Set s begins as the columns whose sum is s, and then takes in those with larger sums.
        for (std::size_t bit = 0, column = 0; column < sums.size(); ++bit) {
            for (std::size_t i = 0; i < bytes && column < sums.size(); ++i) {
                m_sets[sums[column++] * bytes + i] |= std::uint8_t(1 << bit);
            }
        }
        for (std::size_t sum = m_largest; sum > 0; --sum) {
            addTo(&m_sets[(sum - 1) * bytes], Count(sum) - 1);
        }
    }

    void addTo(std::uint8_t *set, Count budget) const
    {
        if (budget < m_largest) {
            const std::uint8_t *over = m_sets.data() + leastOver(budget) * m_bytes;
            std::transform(over, over + m_bytes, set, set, std::bit_or());
        }
    }

private:
    std::size_t m_bytes;
    std::uint8_t m_largest = 0;
    Bytes m_sets;
};

class FormulaRows
{
public:
    FormulaRows(const std::vector<Coordinate> &columns, Count limit)
        : m_limit(limit), m_cutOff(columns.size() / 8 + 1)
    {
        std::array<Bytes, Digits> sums;
        sums.fill(Bytes(columns.size()));
        for (std::size_t i = 0; i < columns.size(); ++i) {
            const auto leading = leadingSums(columns[i]);
            for (int p = 0; p < Digits; ++p) {
                sums[p][i] = std::uint8_t(leading[p]);
            }
        }
        for (int p = 0; p < Digits - 1; ++p) {
            m_gates.emplace_back(sums[p], m_cutOff.size());
        }
        m_sums = std::move(sums.back());
    }

    void operator()(Coordinate y, Role *out)
    {
        const auto leading = leadingSums(y);
        std::fill(m_cutOff.begin(), m_cutOff.end(), 0);
        for (int p = 0; p < Digits - 1; ++p) {
            // The most that these digits may use and still pass the gate. Zeros need no gate.
            const Count budget = std::max<Count>(0, m_limit + 1 - Count{9} * (Digits - p - 1));
            m_gates[p].addTo(m_cutOff.data(), budget - leading[p]);
        }

        const std::uint8_t mine = leastOver(m_limit - leading.back());
        std::uint8_t bit = 1;
        for (std::size_t first = 0; first < m_sums.size(); first += m_cutOff.size(), bit *= 2) {
            const std::uint8_t *sums = m_sums.data() + first;
            std::transform(sums, sums + std::min(m_cutOff.size(), m_sums.size() - first),
                           m_cutOff.begin(), out + first,
                           [mine, bit](std::uint8_t sum, std::uint8_t cutOff) {
                               const Role safe = (cutOff & bit) == 0 ? Role::Reached : Role::Open;
                               return sum >= mine ? Role::Hazard : safe;
                           });
        }
    }

private:
    Count m_limit;
    std::vector<ColumnsOver> m_gates;
    Bytes m_sums;
    Bytes m_cutOff; ///< The set of this row's columns that lie behind a shut gate.
};

class FormulaGround : public Ground
{
public:
    explicit FormulaGround(Count limit) : m_limit(limit) {}

    RowReader rows(std::vector<Coordinate> columns) const override
    {
        return FormulaRows(columns, m_limit);
    }

private:
    Count m_limit;
};

} // namespace

GroundPtr mineGround(Count limit)
{
    return std::make_shared<MineGround>(limit);
}

GroundPtr formulaGround(Count limit)
{
    return std::make_shared<FormulaGround>(limit);
}

} // namespace gridstep::minefield
