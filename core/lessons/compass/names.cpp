#include "core/lessons/compass/names.h"

#include "core/grid/prefetch.h"

#include <QHashFunctions>

#include <utility>

namespace gridstep::compass {

template <class Test>
NameIndex::Slot &NameIndex::find(std::uint32_t hash, Test test)
{
    for (Count at = hash;; ++at) {
        if (Slot &slot = m_slots[at & (m_slots.size() - 1)];
            slot.number == 0 || (slot.hash == hash && test(slot))) {
            return slot;
        }
    }
}

void NameIndex::makeRoomFor(Count names)
{
    while (3 * names > 2 * m_slots.size()) {
        const auto old = std::exchange(m_slots, ZeroedArray<Slot>(2 * m_slots.size()));
        for (const Slot &slot : std::span(old.data(), old.size())) {
            if (slot.number > 0) {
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
    // A slot with the right hash is nearly always the right one, so its name is fetched next.
    std::vector<Point> points(batch.size());
    for (std::size_t i = 0; i < batch.size(); ++i) {
        points[i] = find(hashes[i], [](const Slot &) { return true; }).number - 1;
    }
    for (const Point likely : points) {
        prefetch(likely < 0 ? nullptr : names.view(likely).data());
    }
    for (std::size_t i = 0; i < batch.size(); ++i) {
        Slot &slot = find(hashes[i], [&](const Slot &other) {
            const QStringView name = names.view(other.number - 1);
            return std::equal(name.begin(), name.end(), batch[i].begin(), batch[i].end());
        });
        if (slot.number == 0) {
            names.add(batch[i]);
            slot = {hashes[i], Point(names.size())};
        }
        points[i] = slot.number - 1;
    }
    return points;
}

} // namespace gridstep::compass
