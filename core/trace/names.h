#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <string_view>
#include <type_traits>

// What a solver's steps and variables are called in a trace. A name is hashed while the program is
// compiled, so using one costs a solver no more than a number would.

namespace gridstep {

struct Name
{
    consteval Name(const char *given) : text(given)
    {
        for (const char letter : text) {
            hash = (hash ^ std::uint8_t(letter)) * 0x100000001b3; // FNV-1a
        }
    }

    std::string_view text;
    std::uint64_t hash = 0xcbf29ce484222325;
};

/// Names a kind of step, as the comment on its line in the listing does. A trace calls the step by
/// its tag as far as any dot, so "pop" and "pop.goal" are both "pop".
struct StepTag : Name
{
    static constexpr int Keys = 4096;

    consteval StepTag(const char *given) : Name(given), key(int(hash * 0x9e3779b97f4a7c15 >> 52)) {}

    /// Whether it is this tag. "pop.*" stands for "pop", "pop.goal" and so on.
    constexpr bool is(std::string_view wanted) const
    {
        return wanted.ends_with(".*") ? wanted.substr(0, wanted.size() - 2) == event()
                                      : wanted == text;
    }
    constexpr std::string_view event() const { return text.substr(0, text.find('.')); }

    int key; ///< No two tags of one method may share this.
};

constexpr int MostValues = 12;
constexpr int WordsInAValue = 4;

/// Names a variable of up to 16 bytes.
template <class T>
struct Value
{
    Name name;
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
    Name name;
};

constexpr int MostLists = 5;

/// The list whose size is plotted and compared.
constexpr List Frontier{"frontier"};
constexpr int FrontierSlot = 0;
/// In a recursive method, the calls that have not returned are the frontier.
constexpr List Calls = Frontier;

/// Names something of eight bytes that each cell has.
template <class T>
struct Layer
{
    Name name;
};

/// Gives names their places in a trace, in the order that they are first written.
template <int Most>
struct Slots
{
    std::array<std::uint64_t, Most> hashes{};

    /// A name that has not been written gets a place that nothing has been written to.
    int find(const Name &name) const
    {
        int slot = 0;
        while (hashes[slot] != name.hash && hashes[slot] != 0) {
            ++slot;
        }
        return slot;
    }

    int take(const Name &name)
    {
        const int slot = find(name);
        if (hashes[slot] == 0) [[unlikely]] {
            if (slot == Most - 1) {
                throw std::length_error("a method keeps too many variables of one kind");
            }
            hashes[slot] = name.hash;
        }
        return slot;
    }
};

struct TraceSlots
{
    Slots<MostValues> values;
    Slots<MostLists> lists{{Frontier.name.hash}};
    Slots<4> layers;
};

} // namespace gridstep
