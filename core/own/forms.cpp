#include "core/own/forms.h"

#include "core/own/text.h"

#include <QRegularExpression>

namespace gridstep::own {
namespace {

constexpr qsizetype Listed = 36;
constexpr Coordinate MostCompared = 64;

QString textOfHeap(const State &state, const Seen &seen, const Object &heap)
{
    constexpr Count MostShown = 3;
    QStringList texts;
    for (const Datum item : inHeapOrder(state, heap, MostShown).value_or(std::vector<Datum>())) {
        texts << textOf(state, item, Listed);
    }
    if (texts.isEmpty()) {
        return seen.text;
    }
    const QString items = texts.join(", ") + (heap.size > MostShown ? ", …" : "");
    return heap.isSorted ? phrase("next first: %1", items) : phrase("least first: %1", items);
}

/// Going by its first rows and columns.
bool holdsOnlyNumbers(const Table &table)
{
    for (const Cell index : table.box().intersected(Box::around({}, MostCompared))) {
        if (!table.at(index).value.isNumber()) {
            return false;
        }
    }
    return true;
}

/// The way to the cells that a container's values are, going by any of them.
std::optional<Way> arrowOf(const State &state, const Reading &reading, const Named &named,
                           const Seen &seen)
{
    const Object *object = state.objectOf(named.value);
    if (seen.form == Form::Map && object->size > 0) {
        return reading.wayIn(named, "v", object->items[object->items.size() - 1]);
    }
    if (!seen.laid) {
        return std::nullopt;
    }
    const auto way = reading.wayIn(named, "vv", Unset);
    // A number is a cell only as an index into a flat array.
    return way && way->width == 0 && holdsOnlyNumbers(seen.laid->table) ? std::nullopt : way;
}

/// Whether all that has been written in a blank table is the lesson's input.
bool holdsInput(const State &state, const Board &board, const Laid &laid)
{
    const Box used = laid.table.beganBlank() && !board.rows.isEmpty() ? laid.table.used() : Box{};
    Count matches = 0;
    for (const Cell index : used.intersected(Box::around({}, MostCompared))) {
        const Item item = laid.table.at(index);
        if (item.isThere() && board.bounds.contains(laid.onBoard(index))) {
            if (item.text(state) != board.givenAt(laid.onBoard(index))) {
                return false;
            }
            ++matches;
        }
    }
    // A table of costs begins with the first cell's own number.
    return matches > (state.stringOf(laid.table.at(used.low).value) != nullptr ? 0 : 2);
}

/// In its constructor, an object's fields are not yet what they will be.
bool isBeingMade(const State &state, const Object *object)
{
    return object != nullptr && state.textIn(object->type) == state.function(state.running()).name;
}

void classify(const State &state, const Reading &reading, const Board &board, const Named &named,
              Seen &seen)
{
    const Object *object = state.objectOf(named.value);
    const bool isContainer = object != nullptr && object->shape != Shape::Instance;
    Datum first = isContainer ? firstItemOf(*object) : Unset;
    if (first.isNumber() && object->shape == Shape::Set) {
        first = object->items[object->items.size() - 2]; // `set((0, 0))` begins with a number.
    }
    const auto ofItems = isContainer ? reading.wayIn(named, "*", first) : std::nullopt;
    seen.laid = reading.tableIn(named);
    if (named.value == board.own && (seen.laid || (isContainer && object->shape == Shape::Dict))) {
        seen.form = Form::Board;
        seen.way = ofItems.value_or(Way{});
    } else if (seen.laid) {
        // One that only holds the input adds nothing, nor does the board of an earlier problem.
        const Count writtenAt = seen.laid->table.writtenAt();
        const Count leftAt = board.former.value(named.value.bits, -1);
        seen.form = Form::Table;
        seen.isUsual = writtenAt > (leftAt <= state.step ? leftAt : -1)
                       && !holdsInput(state, board, *seen.laid);
    } else if (isContainer && object->shape == Shape::List && reading.listsColumns(named)) {
        seen.form = Form::Columns;
    } else if (ofItems) {
        // An empty one keeps its place, so that the others keep their colours. A cell may have
        // several keys, each with a value of its own, and then no one of those is the cell's.
        const bool isMap =
            object->shape == Shape::Dict && (first == Unset || ofItems->takesWhole(state, first));
        seen.form =
            !object->hasKeys() ? Form::Frontier : std::array{Form::Set, Form::Map}[int(isMap)];
        seen.way = *ofItems;
        // A list of every cell would only hide all else.
        seen.isUsual = object->shape != Shape::List || !board.hasCells(object->size);
    } else if (const auto way = reading.wayIn(named, {}, named.value);
               way && (!isContainer || way->row.size() == 1) && !isBeingMade(state, object)) {
        seen.form = Form::Marker;
        seen.cell = way->cellOf(state, named.value).value_or(Cell{});
        seen.isUsual = !board.name.isEmpty() || (seen.name != "start" && seen.name != "goal");
    }
    seen.arrow = arrowOf(state, reading, named, seen);
}

void describe(const State &state, Seen &seen)
{
    const Object *object = state.objectOf(seen.value);
    if (object == nullptr || state.isSpelt(seen.value)) {
        return;
    }
    seen.text = object->isHeap ? textOfHeap(state, seen, *object) : seen.text;
    if (object->shape == Shape::Deque) {
        seen.text.remove(QRegularExpression(R"(^deque\(|\)$)"));
    }
    if (object->shape == Shape::Instance && seen.form == Form::Text && seen.name.count(u'.') < 2) {
        seen.text = state.textIn(object->type) + "(…)"; // Its attributes are listed.
    } else if (object->size > 2 && object->shape != Shape::Instance && object->columns == 0) {
        seen.text = phrase("%2, %1 in all", object->size, seen.text);
    }
}

} // namespace

std::vector<Seen> formsOf(const State &state, const std::vector<Named> &variables,
                          const Reading &reading, const Board &board)
{
    std::vector<Seen> all;
    QSet<const Named *> paired;
    for (const Couple &couple : reading.couplesIn(variables)) {
        const auto [one, other] = std::minmax(couple.first, couple.second);
        // Globals begin as 0, which is no cell of a board that is counted from 1.
        if (one->value == Datum{0} && other->value == Datum{0}
            && !board.bounds.contains(couple.cell)
            && one->slot < state.function(0).variables.size()) {
            continue;
        }
        all.push_back({one->name + ", " + other->name, one->value,
                       QString("%1, %2").arg(one->value.number()).arg(other->value.number()),
                       Form::Marker, couple.cell});
        paired << one << other;
    }
    QSet<Word> drawn;
    QSet<QString> marked;
    for (const Named &named : variables) {
        Seen seen{named.name, named.value, textOf(state, named.value, Listed)};
        // An object with two names is drawn under the first, and a marker's attributes with it.
        if (!drawn.contains(named.value.bits)
            && !marked.contains(named.name.section(u'.', 0, -2))) {
            classify(state, reading, board, named, seen);
        }
        if (seen.form == Form::Marker) {
            marked << named.name;
        } else if (seen.form != Form::Text) {
            drawn << named.value.bits;
        }
        describe(state, seen);
        if (!paired.contains(&named)
            && (named.isNear || (seen.form != Form::Text && seen.form != Form::Marker))) {
            all.push_back(seen);
        }
    }
    return all;
}

std::pair<Count, Count> placedIn(const State &state, const Object &columns)
{
    const QList<Write> &writes = columns.writes;
    if (writes.isEmpty()) {
        // It is only added to and taken from, or else it has its first values still.
        return {columns.changedAt < 0 && columns.filling != Unset && columns.size > 1
                    ? 0
                    : columns.size,
                0};
    }
    const Count first = writes.front().step < 0 && writes.value(1).step >= 0 ? 1 : 0;
    Count count = first;
    for (Count latest = -1; count < std::min<Count>(columns.size, writes.size()); ++count) {
        const Write &write = writes[count];
        const bool isOver = write.depth > state.calls.size()
                            || (write.depth > 0 && state.calls[write.depth - 1].step > write.step);
        if (std::exchange(latest, write.step) > write.step || write.step < 0
            || (isOver && state.hasRecursed[write.function])) {
            break;
        }
    }
    return {count, first};
}

} // namespace gridstep::own
