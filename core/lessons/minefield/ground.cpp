#include "core/lessons/minefield/ground.h"

#include "core/lessons/minefield/minefield.h"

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

/// Gives `role` to each cell of a row whose column's sum is over the budget.
void markOver(const Bytes &sums, Count budget, Role role, Role *out)
{
    const auto least = std::uint8_t(std::clamp<Count>(budget + 1, 0, 255));
    const std::uint8_t *in = sums.data();
    const std::size_t size = sums.size();
    for (std::size_t i = 0; i < size; ++i) {
        out[i] = in[i] >= least ? role : out[i];
    }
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
            std::fill_n(out, sums.size(), Role::Open);
            markOver(sums, limit - digitSum(y), Role::Hazard, out);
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
        std::array<int, Digits> largest{};
        for (const Coordinate x : columns) {
            const auto leading = leadingSums(x);
            for (int p = 0; p < Digits; ++p) {
                sums[p].push_back(std::uint8_t(leading[p]));
                largest[p] = std::max(largest[p], leading[p]);
            }
        }
        return [sums, largest, limit = m_limit](Coordinate y, Role *out) {
            const auto leading = leadingSums(y);
            std::fill_n(out, sums.back().size(), Role::Reached);
            for (int p = 0; p < Digits - 1; ++p) {
                // The most that these digits may use and still pass the gate. Zeros need no gate.
                const Count budget =
                    std::max<Count>(0, limit + 1 - Count{9} * (Digits - p - 1)) - leading[p];
                if (largest[p] > budget) {
                    markOver(sums[p], budget, Role::Open, out);
                }
            }
            markOver(sums.back(), limit - leading.back(), Role::Hazard, out);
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
