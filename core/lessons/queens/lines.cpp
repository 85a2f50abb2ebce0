#include "core/lessons/queens/search.h"

#include <bitset>
#include <set>

// Walks no ray: three sets hold the columns and the diagonals that are taken.
namespace gridstep::queens {
namespace {

constexpr std::array Names{"col", "row+col", "row-col"};

/// Along one diagonal row + col stays the same, and along the other row - col does.
std::array<Count, 3> linesOf(Cell square)
{
    return {square.x, square.y + square.x, square.y - square.x};
}

struct Sets
{
    const Paddock &paddock;
    Recorder &record;
    std::bitset<2 * LargestForFirst> columns;
    std::bitset<2 * LargestForFirst> sums;
    std::bitset<2 * LargestForFirst>
        differences; ///< Moved up by the side, so that none is negative.

    bool attacks(Cell square) const
    {
        const auto [col, row] = square;
        return columns[col] || sums[row + col] || differences[row - col + paddock.side];
    }

    void put(Cell square) { set(square, true); }

    void takeOff(Cell square)
    {
        set(square, false);
        record.paint(square, Role::None);
        record.step("remove", square);
    }

    void set(Cell square, bool isTaken)
    {
        const auto [col, row] = square;
        columns[col] = sums[row + col] = differences[row - col + paddock.side] = isTaken;
    }
};

/// Which of this step's three lines is the first to be taken, and by which raptor.
std::pair<int, Cell> clashAt(const Paddock &paddock, const Moment &now)
{
    for (int kind = 0; kind < 3; ++kind) {
        for (const Cell raptor : raptorsAt(paddock, now)) {
            if (linesOf(raptor)[kind] == linesOf(now.cell())[kind]) {
                return {kind, raptor};
            }
        }
    }
    return {};
}

void show(const Paddock &paddock, const Moment &now, Frame &frame)
{
    Structure &sets =
        frame.structures.emplace_back(Structure{.title = phrase("Sets"), .columns = 1});
    for (int kind = 0; const char *name : {"c", "r+c", "r-c"}) {
        std::set<Count> taken;
        for (const Cell raptor : raptorsAt(paddock, now)) {
            taken.insert(linesOf(raptor)[kind]);
        }
        const bool isMet = now.is("attacked") && taken.contains(linesOf(now.cell())[kind]);
        Chip &set =
            sets.chips.emplace_back(Chip{QString(name) + u':', isMet ? Role::Wrong : Role::Ground});
        for (const Count line : taken) {
            set.text += u' ' + grouped(line);
        }
        ++kind;
    }
    if (now.is("attacked")) {
        frame.picture.rays.push_back({.cells = {clashAt(paddock, now).second, now.cell()},
                                      .role = Role::Wrong,
                                      .hasHead = true});
    }
}

Result<Script> script(const Paddock &paddock)
{
    const Say attacked = [&paddock](const Moment &now) {
        const auto [kind, raptor] = clashAt(paddock, now);
        return phrase("%1 has %2 = %3, which is in its set: the raptor at %4 has the same.",
                      now.name(), Names[kind], linesOf(raptor)[kind], now.name(raptor));
    };
    const auto numbers = [](const Moment &now) {
        const auto lines = linesOf(now.cell());
        return listed({grouped(lines[0]), grouped(lines[1]), grouped(lines[2])});
    };
    const StepKinds steps{
        {"attacked", attacked},
        {"place", Level::Cell, Paints{Role::Piece},
         say("No set has a number of %1, so put a raptor there and add %2.", ItsCell, numbers)},
        {"remove", Level::Cell,
         say("Take the raptor off %1 again, and %2 out of the sets.", ItsCell, numbers)},
    };
    return searchScript(
        paddock,
        {.solve = [&paddock](Recorder &record) { return Search<Sets>(paddock, record).run(); },
         .steps = steps,
         .show = std::bind_front(show, std::cref(paddock)),
         .byHand = {phrase("Keep three lists: col, row + col and row - col of each raptor. A "
                           "square is safe if none of its own three is in its list.")}});
}

} // namespace

Method lines()
{
    return {"lines", phrase("Backtrack, with sets"), script};
}

} // namespace gridstep::queens
