#pragma once

#include "core/grid/cell.h"

#include <random>
#include <vector>

namespace gridstep {

/// Random numbers that a seed repeats on every platform. The standard fixes what its engines
/// produce, but not its distributions or std::shuffle, so those are not used.
class Random
{
public:
    explicit Random(Count seed) : m_engine(seed) {}

    /// A seed short enough to read out to a class.
    static Count freshSeed() { return Count(std::random_device()() % 1'000'000); }

    /// A number from 0 to `bound` - 1.
    Count below(Count bound) { return Count(m_engine() % std::uint64_t(bound)); }
    Count between(Count least, Count most) { return least + below(most - least + 1); }
    Cell cellIn(const Box &box) { return box.cellAt(below(box.area())); }

    /// `count` different items, in a random order.
    template <class T>
    std::vector<T> choose(std::vector<T> items, Count count)
    {
        for (Count i = 0; i < count; ++i) {
            std::swap(items[i], items[between(i, std::ssize(items) - 1)]);
        }
        items.resize(count);
        return items;
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace gridstep
