#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace gridstep {

/// An array that keeps its memory alive. Copies share it.
template <class T>
struct SharedSpan : std::span<T>
{
    std::shared_ptr<const void> block;

    std::span<const T> view() const { return {this->data(), this->size()}; }
};

/// Cuts arrays out of large blocks, one after another. A block is freed with the last of its
/// arrays.
class Arena
{
public:
    /// An array whose values are not yet set.
    template <class T>
    SharedSpan<T> take(std::size_t count)
    {
        static_assert(std::is_trivial_v<T>);
        auto *values = static_cast<T *>(takeBytes(count * sizeof(T)));
        return {{values, count}, m_block};
    }

    template <class T>
    SharedSpan<T> copyOf(const std::vector<T> &values)
    {
        SharedSpan<T> copy = take<T>(values.size());
        std::copy(values.begin(), values.end(), copy.begin());
        return copy;
    }

private:
    void *takeBytes(std::size_t bytes);

    std::shared_ptr<void> m_block;
    void *m_next = nullptr;
    std::size_t m_left = 0;
    std::size_t m_taken = 0;
};

} // namespace gridstep
