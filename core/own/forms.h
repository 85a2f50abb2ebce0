#pragma once

#include "core/frame/role.h"
#include "core/own/board.h"

// What each variable is on the grid.

namespace gridstep::own {

/// In the order that they are painted.
enum class Form : std::uint8_t { Text, Board, Table, Map, Set, Frontier, Columns, Marker };

/// One row of the list of variables.
struct Seen
{
    QString name;
    Datum value;
    QString text;
    Form form = Form::Text;
    Cell cell;                ///< A marker's.
    Way way;                  ///< For a container's items, or its keys.
    std::optional<Way> arrow; ///< For its values, if those are cells too.
    std::optional<Laid> laid; ///< A table's.
    bool isUsual = true;      ///< Whether it is drawn unless a click says otherwise.
    bool hasText = false;     ///< Its values are written in its cells. Only one's are at a time.
    bool holdsKinds = false;  ///< See `drawKinds`.
    Role role = Role::None;   ///< Set if it is drawn.
};

std::vector<Seen> formsOf(const State &state, const std::vector<Named> &variables,
                          const Reading &reading, const Board &board);

/// How many rows of a list of columns have a piece now, and whether it counts from 1. What a call
/// that has returned left in the list is no piece.
std::pair<Count, Count> placedIn(const State &state, const Object &columns);

/// Calls `visit` with each cell of a container, and its value if it has one.
template <class Visit>
void forEachCell(const State &state, const Board &board, const Seen &seen, Visit visit)
{
    if (const auto &laid = seen.laid) {
        const Box whole = laid->table.box();
        const Coordinate reach = std::max({board.bounds.width(), board.bounds.height(),
                                           board.bounds.high.x, board.bounds.high.y})
                                 + 9;
        for (const Cell index : whole.intersected(Box::around({}, reach))) {
            visit(laid->onBoard(index), laid->table.at(index));
        }
        return;
    }
    const Object *object = state.objectOf(seen.value);
    if (seen.form == Form::Columns) {
        const auto [count, first] = placedIn(state, *object);
        for (Count at = first; at < count; ++at) {
            const Datum column = object->items[at];
            visit(Cell{column.isNumber() ? column.number() - first : -1, at - first}, Item{});
        }
    } else if (object != nullptr) {
        const Paged<Datum> &items = object->items;
        for (Count at = 0; at < items.size(); at += object->hasKeys() ? 2 : 1) {
            if (const auto cell = seen.way.cellOf(state, items[at])) {
                visit(*cell, Item{seen.form == Form::Map ? items[at + 1] : Unset});
            }
        }
    }
}

} // namespace gridstep::own
