#pragma once

#include "core/grid/zeroed_array.h"

#include <span>
#include <vector>

namespace gridstep {

/// A set of the cells of a box, one bit each. Every cell passed in must lie in the box.
class CellSet
{
public:
    using Word = std::uint64_t;
    static constexpr int WordBits = 64;

    explicit CellSet(const Box &box)
        : m_box(box),
          m_wordsPerRow((box.width() + WordBits - 1) / WordBits),
          m_numbering(box.low, m_wordsPerRow * WordBits),
          m_words(m_wordsPerRow * box.height())
    {}

    const Box &box() const { return m_box; }
    bool contains(Cell cell) const { return ((m_words[wordOf(cell)] >> bitOf(cell)) & 1) != 0; }
    void insert(Cell cell) { m_words[wordOf(cell)] |= Word{1} << bitOf(cell); }
    void flip(Cell cell) { m_words[wordOf(cell)] ^= Word{1} << bitOf(cell); }

    Count size() const
    {
        Count total = 0;
        for (const Word word : std::span(m_words.data(), m_words.size())) {
            total += Count(bitsIn(word));
        }
        return total;
    }

    /// Row by row.
    std::vector<Cell> cells() const
    {
        std::vector<Cell> found;
        for (const Cell cell : m_box) {
            if (contains(cell)) {
                found.push_back(cell);
            }
        }
        return found;
    }

    /// The bits of one row, the box's leftmost cell in the lowest bit.
    std::span<Word> row(Coordinate y)
    {
        return {&m_words[wordOf({m_box.low.x, y})], std::size_t(m_wordsPerRow)};
    }

private:
    /// Adds neighbouring bits, then pairs, and so on. Without a special instruction `std::popcount`
    /// is a call for each word, which makes the bitwise fill half as slow again.
    static Word bitsIn(Word word)
    {
        word -= word >> 1 & 0x5555555555555555;
        word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
        word = (word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f;
        word += word >> 8;
        word += word >> 16;
        return (word + (word >> 32)) & 0x7f;
    }

    Count wordOf(Cell cell) const { return Count(m_numbering.of(cell) / WordBits); }
    Word bitOf(Cell cell) const { return m_numbering.of(cell) % WordBits; }

    Box m_box;
    Count m_wordsPerRow;
    CellNumbering m_numbering;
    ZeroedArray<Word> m_words;
};

} // namespace gridstep
