#pragma once

#include "core/grid/zeroed_array.h"

#include <QString>

#include <span>
#include <vector>

namespace gridstep::compass {

using Point = std::int32_t;

/// The names of points, end to end in one string.
class Names
{
public:
    Count size() const { return std::ssize(m_starts) - 1; }
    QStringView view(Count point) const
    {
        return QStringView(m_letters).sliced(m_starts[point],
                                             m_starts[point + 1] - m_starts[point]);
    }
    QString operator[](Count point) const { return view(point).toString(); }
    void add(QStringView name)
    {
        m_letters += name;
        m_starts.push_back(std::int32_t(m_letters.size()));
    }

private:
    QString m_letters;
    std::vector<std::int32_t> m_starts{0};
};

/// Gives each new name the next point.
///
/// Among a million names, a look-up in any hash table mostly waits for memory. This one takes names
/// in batches, so that it can ask for the memory of a whole batch before it needs any of it.
class NameIndex
{
public:
    /// The point of each of these names. Those that are new are added to `names`.
    std::vector<Point> pointsFor(std::span<const QStringView> batch, Names &names);

private:
    struct Slot
    {
        std::uint32_t hash;
        Point number; ///< The point's, from 1. It is 0 in a free slot.
    };

    /// The first slot for that hash that is free or passes the test.
    template <class Test>
    Slot &find(std::uint32_t hash, Test test);
    void makeRoomFor(Count names);

    ZeroedArray<Slot> m_slots{64}; ///< A power of two of them.
};

} // namespace gridstep::compass
