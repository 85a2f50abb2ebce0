#include "core/lessons/compass/names.h"

#include <QHashFunctions>

#include <utility>

namespace gridstep::compass {
namespace {

void prefetch([[maybe_unused]] const void *address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace

template <class Test>
NameIndex::Slot &NameIndex::find(std::uint32_t hash, Test test)
{
    for (Count at = hash;; ++at) {
        if (Slot &slot = m_slots[at & (m_slots.size() - 1)];
            slot.length == 0 || (slot.hash == hash && test(slot))) {
            return slot;
        }
    }
}

void NameIndex::makeRoomFor(Count names)
{
    while (3 * names > 2 * m_slots.size()) {
        const auto old = std::exchange(m_slots, ZeroedArray<Slot>(2 * m_slots.size()));
        for (const Slot &slot : std::span(old.data(), old.size())) {
            if (slot.length > 0) {
                find(slot.hash, [](const Slot &) { return false; }) = slot;
            }
        }
    }
}

std::vector<Point> NameIndex::pointsFor(std::span<const QStringView> batch, Names &names)
{
    makeRoomFor(names.size() + std::ssize(batch));
    std::vector<std::uint32_t> hashes(batch.size());
    for (std::size_t i = 0; i < batch.size(); ++i) {
        hashes[i] = std::uint32_t(qHash(batch[i], QHashSeed::globalSeed()));
        prefetch(&m_slots[hashes[i] & (m_slots.size() - 1)]);
    }
    for (const std::uint32_t hash : hashes) {
        prefetch(names.letters().data() + find(hash, [](const Slot &) { return true; }).start);
    }

    std::vector<Point> points(batch.size());
    for (std::size_t i = 0; i < batch.size(); ++i) {
        Slot &slot = find(hashes[i], [&](const Slot &other) {
            return names.letters().sliced(other.start, other.length) == batch[i];
        });
        if (slot.length == 0) {
            slot = {hashes[i], Point(names.size()), std::int32_t(names.letters().size()),
                    std::int32_t(batch[i].size())};
            names.add(batch[i]);
        }
        points[i] = slot.point;
    }
    return points;
}

} // namespace gridstep::compass
