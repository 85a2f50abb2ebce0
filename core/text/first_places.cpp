#include "core/text/first_places.h"

#include <QHash>

#include <algorithm>

namespace gridstep {

// Looking each word up in a hash table waits for memory every time. Sorting their hashes instead
// halves the time to solve a million random compass rules.
std::vector<std::uint32_t> firstPlacesOf(std::span<const QStringView> words)
{
    std::vector<std::uint64_t> hashAndPlace(words.size());
    for (std::size_t place = 0; place < words.size(); ++place) {
        hashAndPlace[place] = std::uint64_t{qHash(words[place], 0)} << 32 | place;
    }
    std::ranges::sort(hashAndPlace);

    std::vector<std::uint32_t> firsts(words.size());
    for (std::uint64_t first = words.empty() ? 0 : hashAndPlace.front();
         const std::uint64_t each : hashAndPlace) {
        first = each >> 32 == first >> 32 ? first : each;
        firsts[std::uint32_t(each)] = std::uint32_t(first);
    }

    QHash<QStringView, std::uint32_t> others; // Those that have the hash of an earlier word.
    for (std::uint32_t place = 0; place < words.size(); ++place) {
        if (words[firsts[place]] != words[place]) {
            firsts[place] = others[words[place]] = others.value(words[place], place);
        }
    }
    return firsts;
}

} // namespace gridstep
