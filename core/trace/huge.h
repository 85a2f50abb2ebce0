#pragma once

#include "core/trace/names.h"

#include <boost/multiprecision/cpp_int.hpp>

namespace gridstep {

/// The largest whole number that can be a `Value`.
using Huge = boost::multiprecision::uint128_t;

template <>
struct Stored<Huge>
{
    using Halves = std::array<std::uint64_t, 2>;

    static auto wordsOf(const Huge &value)
    {
        return Stored<Halves>::wordsOf(
            {std::uint64_t(value >> 64), std::uint64_t(value & ~std::uint64_t{0})});
    }
    static Huge from(const std::uint32_t *words)
    {
        const auto [high, low] = Stored<Halves>::from(words);
        return Huge(high) << 64 | low;
    }
};

} // namespace gridstep
