#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <type_traits>

// The names that a solver's variables have in a trace. A method declares each once, with a number
// of its own among those of that kind, and uses it both to write and to read.

namespace gridstep {

constexpr int MostValues = 12;
constexpr int WordsInAValue = 4;

/// Names a variable of up to 16 bytes.
template <class T>
struct Value
{
    int number = 0;
};

/// A value as the words that are stored. A type that is not plain bytes specialises this.
template <class T>
struct Stored
{
    using Words = std::array<std::uint32_t, (sizeof(T) + 3) / 4>;
    static_assert(std::is_trivially_copyable_v<T> && sizeof(T) <= std::size_t{4} * WordsInAValue);

    static Words wordsOf(const T &value)
    {
        Words words{};
        std::memcpy(words.data(), &value, sizeof value);
        return words;
    }
    static T from(const std::uint32_t *words)
    {
        T value{};
        std::memcpy(static_cast<void *>(&value), words, sizeof value);
        return value;
    }
};

/// Names a stack, a queue, a heap or a call stack.
struct List
{
    int number = 0;
};

constexpr int MostLists = 4;

/// The list whose size is plotted and compared. A method's other lists are numbered from 1.
constexpr List Frontier{0};
/// In a recursive method, the calls that have not returned are the frontier.
constexpr List Calls = Frontier;

/// Names something of eight bytes that each cell has.
template <class T>
struct Layer
{
    int number = 0;
};

} // namespace gridstep
