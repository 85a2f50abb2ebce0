#pragma once

#include <QJsonValue>
#include <QString>

#include <climits>
#include <optional>
#include <vector>

// What a program's text says of which values are cells.
//
// Two numbers that index a table are a row and a column. So are those that they were copied from,
// or are copied to, wherever the two travel together. All the places that are reached in that way
// make a family. A family is drawn if one of its tables turns out to have the board's shape.

namespace gridstep::own {

/// A variable, or the attribute of that name in any object.
struct Holder
{
    int slot = -1;
    QString attribute;

    friend bool operator==(const Holder &, const Holder &) = default;
};

/// Where the two numbers of a cell are kept.
struct Member
{
    Holder of;
    std::optional<Holder> with; ///< If the second number has a variable of its own.
    /// The paths to them, as in places.h. A first of "<" or "^" says instead
    /// that this is a sequence which that number indexes.
    QByteArray first;
    QByteArray second;
    int fromLine = 0; ///< A loop's variables mean a cell only inside it.
    int toLine = INT_MAX;
    std::optional<int> read; ///< What is added to the family's numbers, to index it.
    int written = 0;         ///< The same to write it. For two numbers, their lag behind the rest.

    bool isInForceAt(int line) const { return fromLine <= line && line <= toLine; }
    bool isTable() const { return first == "r" || first == "c"; }
};

/// The places that the numbers of one kind of cell go between.
struct Family
{
    enum class Kind : std::uint8_t {
        Indices, ///< They index a table.
        Names,   ///< They are named as a cell's are, or are looked up and stepped from.
        Keys,    ///< They are only looked up as a pair.
        Flat,    ///< One number indexes a flat array.
        Columns, ///< A list that is given a loop's counter, as a column for each row would be.
        Steps    ///< No cells, but directions that lead from one to another.
    };

    Kind kind = Kind::Keys;
    std::optional<bool> isRowFirst;
    std::optional<bool> byNames; ///< The same, going by names alone.
    std::vector<Member> members;
};

/// From the tree that tree.h describes. One that would take too long to follow has none.
std::vector<Family> familiesIn(const QJsonValue &tree, int slotCount);

} // namespace gridstep::own
