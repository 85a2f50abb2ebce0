#include "core/lessons/queens/paddock.h"

#include <bit>

// The three sets as bits of three numbers, a bit for each column of the row at hand. A step down
// the board moves the diagonals' bits one place, and one AND gives all of a row's safe squares.
namespace gridstep::queens {
namespace {

using Bits = std::uint32_t;

struct Counter
{
    Recorder &record;
    Count side = 0;
    std::array<Bits, LargestForFirst + 1> allowed{}; ///< By row.

    /// In how many ways the rows from this one on can be filled. `free` is its safe squares.
    Count count(Count row, Bits free, Bits columns, Bits rising, Bits falling)
    {
        if (row == side - 1) {
            return free != 0 ? 1 : 0; // Only one column is left.
        }
        if (row == 2) {
            record.poll();
        }
        Count total = 0;
        for (; free != 0; free &= free - 1) {
            const Bits bit = free & -free;
            const Bits taken = columns | bit;
            const Bits left = (rising | bit) >> 1;
            const Bits right = (falling | bit) << 1;
            // Most rows have no safe square, and looking here spares them their call.
            if (const Bits next = allowed[row + 1] & ~(taken | left | right); next != 0) {
                total += count(row + 1, next, taken, left, right);
            }
        }
        return total;
    }

    /// Adds the columns of the first solution to `found`, from the last row up.
    bool findFirst(Count row, Bits columns, Bits rising, Bits falling, Columns &found)
    {
        if (row == 6) {
            record.poll();
        }
        for (Bits free = allowed[row] & ~(columns | rising | falling); free != 0;
             free &= free - 1) {
            const Bits bit = free & -free;
            if (findFirst(row + 1, columns | bit, (rising | bit) >> 1, (falling | bit) << 1,
                          found)) {
                found.push_back(std::countr_zero(bit));
                return true;
            }
        }
        return row == side;
    }
};

Outcome solve(const Paddock &paddock, Recorder &record)
{
    Counter counter{record, paddock.side};
    for (const Cell square : paddock.box) {
        const auto rulesOut = [square](Cell raptor) {
            const Cell apart = raptor - square;
            return apart != Cell{}
                   && (apart.x == 0 || apart.y == 0 || std::abs(apart.x) == std::abs(apart.y));
        };
        counter.allowed[square.y] |=
            std::ranges::any_of(paddock.fixed, rulesOut) ? 0 : Bits{1} << square.x;
    }
    Columns first;
    if (!paddock.clashes.empty() || !counter.findFirst(0, 0, 0, 0, first)) {
        return paddock.outcomeOf(0, {});
    }
    std::ranges::reverse(first);
    if (paddock.stopsAtFirst || paddock.side == 1) {
        return paddock.outcomeOf(1, first);
    }
    const auto countFrom = [&counter](Bits firstRow) {
        return counter.count(0, firstRow, 0, 0, 0);
    };
    if (!paddock.fixed.empty()) {
        return paddock.outcomeOf(countFrom(counter.allowed[0]), first);
    }
    // On a bare board each solution has a mirror image, so half of the first row is enough.
    const Bits middle = Bits{1} << paddock.side / 2;
    return paddock.outcomeOf(
        2 * countFrom(middle - 1) + (paddock.side % 2 == 1 ? countFrom(middle) : 0), first);
}

Result<Script> script(const Paddock &paddock)
{
    if (const Failure failure = paddock.checkSize(LargestCounted)) {
        return *failure;
    }
    return Script{.solve = std::bind_front(solve, std::cref(paddock))};
}

} // namespace

Method bitmask()
{
    return {.id = "bitmask", .label = phrase("Bit masks"), .script = script, .hasSteps = false};
}

} // namespace gridstep::queens
