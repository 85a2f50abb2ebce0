#include "ui/paint/dots.h"

#include <QtEndian>

#include <bit>

namespace gridstep {
namespace {

/// Few roles in a row stand out, so they are passed over a block of words at a time.
template <class Visit>
void forEachThatStandsOut(std::span<const Role> roles, Visit visit)
{
    // Adding this carries a role into its byte's top bit just if it stands out.
    constexpr std::uint64_t EachByte = 0x0101010101010101;
    constexpr std::uint64_t Lift = EachByte * (0x80 - int(FirstThatStandsOut));
    constexpr std::size_t Word = sizeof(std::uint64_t);
    constexpr std::size_t Block = 4 * Word;
    const auto topBitsAt = [&](std::size_t at) {
        return (qFromLittleEndian<quint64>(&roles[at]) + Lift) & (EachByte * 0x80);
    };
    std::size_t at = 0;
    for (; at + Block <= roles.size(); at += Block) {
        // The top bits of the block's words, side by side.
        std::uint64_t found = 0;
        for (std::size_t word = 0; word < Block / Word; ++word) {
            found |= topBitsAt(at + word * Word) >> (7 - word);
        }
        for (; found != 0; found &= found - 1) [[unlikely]] {
            const int bit = std::countr_zero(found);
            visit(Count(at + bit % 8 * Word + bit / 8));
        }
    }
    for (; at < roles.size(); ++at) {
        if (standsOut(roles[at])) {
            visit(Count(at));
        }
    }
}

} // namespace

Dots::Dots(const Marks &marks, const Box &cells, Cell corner, Coordinate side, const Theme &theme)
{
    constexpr Count MostFound = 200'000;
    constexpr Count MostScanned = 20'000'000;
    const Box box = marks.box.intersected(cells);
    if (!marks.roles || box.isEmpty()) {
        return;
    }
    std::transform(theme.looks.begin(), theme.looks.end(), m_colours.begin(),
                   [](const Look &look) { return widened(look.afar.rgb()); });
    for (Coordinate y = box.low.y; y <= box.high.y; y += box.area() / MostScanned + 1) {
        const auto row = std::int16_t((y - corner.y) / side);
        const Role *roles = &(*marks.roles)[marks.box.indexOf({box.low.x, y})];
        forEachThatStandsOut({roles, std::size_t(box.width())}, [&](Count i) {
            m_dots.push_back({std::int16_t((box.low.x + i - corner.x) / side), row, roles[i]});
        });
        if (std::ssize(m_dots) > MostFound) {
            m_dots.clear();
            m_width = 0;
            return;
        }
    }
    // Thick dots of a large frontier would bury what it has reached.
    if (m_dots.size() > 16'000) {
        m_width = 1;
    }
}

void Dots::drawRow(int row, std::span<WidePixel> pixels) const
{
    const int reach = m_width / 2;
    auto dot = std::partition_point(m_dots.begin(), m_dots.end(),
                                    [&](const Dot &each) { return each.y < row - reach; });
    for (; dot != m_dots.end() && dot->y <= row + reach; ++dot) {
        for (int x = std::max(0, dot->x - reach); x <= dot->x + reach && x < std::ssize(pixels);
             ++x) {
            pixels[x] = m_colours[int(dot->role)];
        }
    }
}

} // namespace gridstep
