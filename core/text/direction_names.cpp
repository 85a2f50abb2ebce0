#include "core/text/direction_names.h"

#include "core/text/phrase.h"

#include <string>

namespace gridstep {
namespace {

struct Spelling
{
    std::string_view letters;
    std::string_view joined;
    const char *name = "";
};

constexpr std::array<Spelling, 8> Spellings{{
    {"N", "NORTH", "north"},
    {"NE", "NORTHEAST", "north-east"},
    {"E", "EAST", "east"},
    {"SE", "SOUTHEAST", "south-east"},
    {"S", "SOUTH", "south"},
    {"SW", "SOUTHWEST", "south-west"},
    {"W", "WEST", "west"},
    {"NW", "NORTHWEST", "north-west"},
}};

} // namespace

QString lettersOf(Direction direction)
{
    const std::string_view letters = Spellings[int(direction)].letters;
    return QString::fromStdString(std::string(letters));
}

QString nameOf(Direction direction)
{
    return Spellings[int(direction)].name;
}

std::optional<Direction> parseDirection(QStringView text)
{
    std::string word;
    for (const QChar c : text) {
        if (c.isLetter()) {
            word += c.toUpper().toLatin1();
        } else if (!c.isSpace() && c != u'_' && c.category() != QChar::Punctuation_Dash) {
            return std::nullopt;
        }
    }
    for (const Direction direction : AllDirections) {
        const Spelling &spelling = Spellings[int(direction)];
        if (word == spelling.letters || word == spelling.joined) {
            return direction;
        }
    }
    return std::nullopt;
}

QString screenNameOf(Direction direction)
{
    constexpr std::array Names{"up",   "up-right",  "right", "down-right",
                               "down", "down-left", "left",  "up-left"};
    return Names[int(direction)];
}

QString namesOf(const NeighbourOrder &order)
{
    QStringList all;
    std::ranges::transform(order, std::back_inserter(all), screenNameOf);
    return all.join(", ");
}

} // namespace gridstep
