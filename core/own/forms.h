#pragma once

#include "core/own/variables.h"

// The plain rules by which a variable is seen as something on the grid.
namespace gridstep::own {

/// In the order that they are painted.
enum class Form : std::uint8_t { Text, Table, Map, Set, Frontier, Columns, Marker };

/// One row of the list of variables.
struct Seen
{
    QString name;
    Datum value;
    QString text;
    Form form = Form::Text;
    Cell cell;              ///< A marker's.
    bool isUsual = true;    ///< Whether it is drawn unless a click says otherwise.
    Role role = Role::None; ///< Set if it is drawn.
};

std::vector<Seen> formsOf(const State &state, const std::vector<Named> &variables,
                          const Board &board);

/// The cell of a table's first item. On a board with no edge, a table is centred on (0, 0).
inline Cell cornerOf(const Object &table, const Board &board)
{
    return board.isEndless() ? Cell{-table.size / 2, -table.size / 2} : Cell{};
}

} // namespace gridstep::own
