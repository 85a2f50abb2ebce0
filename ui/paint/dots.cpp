#include "ui/paint/dots.h"

#include <cstring>

namespace gridstep {
namespace {

/// Few roles in a row stand out, so a word of them is passed over at a time.
template <class Visit>
void forEachThatStandsOut(std::span<const Role> roles, Visit visit)
{
    // Adding this carries a role into its byte's top bit just if it stands out.
    constexpr std::uint64_t EachByte = 0x0101010101010101;
    constexpr std::uint64_t Lift = EachByte * (0x80 - int(FirstThatStandsOut));
    const auto visitAmong = [&](std::size_t first, std::size_t count) {
        for (std::size_t i = first; i < first + count; ++i) {
            if (standsOut(roles[i])) {
                visit(Count(i));
            }
        }
    };
    std::size_t at = 0;
    for (std::uint64_t word = 0; at + sizeof word <= roles.size(); at += sizeof word) {
        std::memcpy(&word, &roles[at], sizeof word);
        if (((word + Lift) & (EachByte * 0x80)) != 0) [[unlikely]] {
            visitAmong(at, sizeof word);
        }
    }
    visitAmong(at, roles.size() - at);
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
    std::array<QRgb, RoleCount> colours{};
    std::transform(theme.looks.begin(), theme.looks.end(), colours.begin(),
                   [](const Look &look) { return look.afar.rgb(); });
    for (Coordinate y = box.low.y; y <= box.high.y; y += box.area() / MostScanned + 1) {
        const auto row = std::int16_t((y - corner.y) / side);
        const Role *roles = &(*marks.roles)[marks.box.indexOf({box.low.x, y})];
        forEachThatStandsOut({roles, std::size_t(box.width())}, [&](Count i) {
            m_dots.push_back(
                {std::int16_t((box.low.x + i - corner.x) / side), row, colours[int(roles[i])]});
        });
        if (std::ssize(m_dots) > MostFound) {
            m_dots.clear();
            return;
        }
    }
}

void Dots::drawRow(int row, std::span<QRgb> pixels) const
{
    // Thick dots of a large frontier would bury what it has reached.
    const int reach = m_dots.size() > 16'000 ? 0 : 1;
    auto dot = std::partition_point(m_dots.begin(), m_dots.end(),
                                    [&](const Dot &each) { return each.y < row - reach; });
    for (; dot != m_dots.end() && dot->y <= row + reach; ++dot) {
        for (int x = std::max(0, dot->x - reach); x <= dot->x + reach && x < std::ssize(pixels);
             ++x) {
            pixels[x] = dot->colour;
        }
    }
}

} // namespace gridstep
