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

/// Merges in, for each column, the amount by which its sum is over the budget.
void addExcess(const Bytes &sums, std::uint8_t budget, Bytes &excess)
{
    std::transform(sums.begin(), sums.end(), excess.begin(), excess.begin(),
                   [budget](std::uint8_t sum, std::uint8_t soFar) {
                       return std::uint8_t(soFar | std::uint8_t(std::max(sum, budget) - budget));
                   });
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

class FormulaGround : public Ground
{
public:
    explicit FormulaGround(Count limit) : m_limit(limit) {}

    RowReader rows(std::vector<Coordinate> columns) const override
    {
        std::array<Bytes, Digits> sums;
        sums.fill(Bytes(columns.size()));
        for (std::size_t i = 0; i < columns.size(); ++i) {
            const auto leading = leadingSums(columns[i]);
            for (int p = 0; p < Digits; ++p) {
                sums[p][i] = std::uint8_t(leading[p]);
            }
        }
        std::array<std::uint8_t, Digits> largest{};
        std::transform(sums.begin(), sums.end(), largest.begin(), [](const Bytes &each) {
            return std::reduce(each.begin(), each.end(), std::uint8_t{0}, std::ranges::max);
        });

        return [sums = std::move(sums), largest, limit = m_limit,
                excess = Bytes(columns.size())](Coordinate y, Role *out) mutable {
            const auto leading = leadingSums(y);
            // A cell is behind a shut gate if it ends with an excess that is not zero.
            std::fill(excess.begin(), excess.end(), 0);
            for (int p = 0; p < Digits - 1; ++p) {
                // The most that these digits may use and still pass the gate. Zeros need no gate.
                const Count budget =
                    std::max<Count>(0, limit + 1 - Count{9} * (Digits - p - 1)) - leading[p];
                if (budget < 0) {
                    std::fill(excess.begin(), excess.end(), 1);
                    break;
                }
                if (largest[p] > budget) {
                    addExcess(sums[p], std::uint8_t(budget), excess);
                }
            }
            std::transform(
                excess.begin(), excess.end(), sums.back().begin(), out,
                [mine = leastOver(limit - leading.back())](std::uint8_t over, std::uint8_t sum) {
                    const Role safe = over == 0 ? Role::Reached : Role::Open;
                    return sum >= mine ? Role::Hazard : safe;
                });
        };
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
