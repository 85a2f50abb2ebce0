#pragma once

#include "core/own/state.h"

namespace gridstep::own {

/// What a table holds in one cell: a value, or a letter of a string.
struct Item
{
    Datum value;
    QChar letter;

    bool isThere() const { return value != Unset || !letter.isNull(); }
    /// With no quotes.
    QString text(const State &state) const;
};

/// How many items a list, a tuple or a string has, less a line's end and the room that is left in
/// an array of letters. -1 for any other value.
Count lengthOf(const State &state, Datum sequence);
Item itemOf(const State &state, Datum sequence, Count index);

/// A value that is seen as rows of cells: a sequence of sequences, or an array. The rows may differ
/// in length. The state must outlive it.
class Table
{
public:
    static std::optional<Table> of(const State &state, Datum value);
    /// A list that holds one row after another.
    static Table ofFlat(const State &state, Datum list, Count width);

    const Box &box() const { return m_box; }
    /// As much of it as is not still what it was filled with.
    Box used() const;
    /// Whether it was made blank, to be filled in afterwards.
    bool beganBlank() const;
    Item at(Cell cell) const;

    /// What holds a row's items, which for an array is the whole of it.
    Datum rowAt(Coordinate row) const;
    /// The cells that are one item of an object. Rows may be one and the same list.
    std::vector<Cell> cellsOf(Datum holder, Count index) const;

    /// The latest step at which an item was replaced, or -1.
    Count writtenAt() const;
    /// Whether every item that was replaced became 1 or True.
    bool hasOnlyOnes() const;

private:
    Table(const State &state, Datum value) : m_state(&state), m_value(value) {}
    std::vector<const Object *> holders() const;

    const State *m_state;
    Datum m_value;
    Box m_box;
    bool m_isFlat = false;
};

} // namespace gridstep::own
