#include "core/own/table.h"

#include "core/own/text.h"

namespace gridstep::own {

QString Item::text(const State &state) const
{
    if (const QString *string = state.stringOf(value); string != nullptr || !letter.isNull()) {
        return printable(string != nullptr ? string->left(12) : QString(letter));
    }
    if (const Constant *constant = state.constantOf(value);
        constant != nullptr && constant->kind == Constant::Kind::Number) {
        const double number = constant->text.toDouble();
        return std::isinf(number) ? QString(number > 0 ? "∞" : "-∞")
                                  : QString::number(number, 'g', 12);
    }
    if (state.isSpelt(value)) {
        return printable(spellingOf(state, value, 12));
    }
    return value == Unset || value.isObject() ? QString() : textOf(state, value, 12);
}

Count lengthOf(const State &state, Datum sequence)
{
    if (const QString *text = state.stringOf(sequence)) {
        if (state.constantOf(sequence)->kind == Constant::Kind::Letter) {
            return -1;
        }
        return text->size() - (text->endsWith(u'\n') ? 1 : 0);
    }
    if (const QList<Datum> *items = state.tupleOf(sequence);
        items != nullptr || sequence.isPair()) {
        return items != nullptr ? items->size() : 2;
    }
    const Object *list = state.objectOf(sequence);
    if (list == nullptr || list->hasKeys()) {
        return -1;
    }
    const Count size =
        state.isTerminator(list->filling) ? std::min<Count>(list->endUsed, list->size) : list->size;
    const QString *last = size > 0 ? state.stringOf(list->items[size - 1]) : nullptr;
    return size - (last != nullptr && *last == u'\n' ? 1 : 0);
}

Item itemOf(const State &state, Datum sequence, Count index)
{
    if (const QString *text = state.stringOf(sequence)) {
        const bool isThere = index >= 0 && index < lengthOf(state, sequence);
        return {Unset, isThere ? text->at(index) : QChar()};
    }
    const Datum item = state.partOf(sequence, index);
    return {state.isTerminator(item) ? Unset : item};
}

std::optional<Table> Table::of(const State &state, Datum value)
{
    if (const Object *array = state.objectOf(value); array != nullptr && array->columns > 0) {
        return ofFlat(state, value, array->columns);
    }
    const auto lengthOfRow = [&](Count row) {
        const Datum held = state.partOf(value, row);
        return held == None ? 0 : lengthOf(state, held); // It is yet to be made.
    };
    Count height = state.stringOf(value) == nullptr ? lengthOf(state, value) : 0;
    while (height > 0 && lengthOfRow(height - 1) == 0) {
        --height; // A text that is split at its line ends has an empty line last.
    }
    Table table(state, value);
    Count width = 0;
    for (Count row = 0; row < height; ++row) {
        const Count length = lengthOfRow(row);
        if (length < 0) {
            return std::nullopt;
        }
        width = std::max(width, length);
    }
    table.m_box = Box::ofSize(width, height);
    return table.m_box.isEmpty() ? std::nullopt : std::optional(table);
}

Table Table::ofFlat(const State &state, Datum list, Count width)
{
    Table table(state, list);
    table.m_box = Box::ofSize(width, lengthOf(state, list) / width);
    table.m_isFlat = true;
    return table;
}

Box Table::used() const
{
    Box used;
    for (Coordinate y = 0; !m_isFlat && y < m_box.height(); ++y) {
        const Object *row = m_state->objectOf(rowAt(y));
        used = used.united(row != nullptr && row->filling != Unset
                                   && (m_state->stringOf(row->filling) == nullptr
                                       || m_state->isTerminator(row->filling))
                               ? Box{{row->firstUsed, y}, {row->endUsed - 1, y}}
                               : Box{{0, y}, {lengthOf(*m_state, rowAt(y)) - 1, y}});
    }
    return m_isFlat ? m_box : used.intersected(m_box);
}

bool Table::beganBlank() const
{
    const Object *whole = m_state->objectOf(m_value);
    const Object *last = m_state->objectOf(rowAt(m_box.high.y));
    const auto wasFilled = [](const Object *list) {
        return list != nullptr && list->filling != Unset;
    };
    return wasFilled(whole) || wasFilled(last) || lengthOf(*m_state, rowAt(0)) <= 0;
}

Datum Table::rowAt(Coordinate row) const
{
    return m_isFlat ? m_value : m_state->partOf(m_value, row);
}

Item Table::at(Cell cell) const
{
    return m_box.contains(cell)
               ? itemOf(*m_state, rowAt(cell.y), m_isFlat ? m_box.indexOf(cell) : cell.x)
               : Item{};
}

std::vector<Cell> Table::cellsOf(Datum holder, Count index) const
{
    if (m_isFlat) {
        return holder == m_value ? std::vector{m_box.cellAt(index)} : std::vector<Cell>();
    }
    std::vector<Cell> cells;
    for (Coordinate row = 0; holder.isObject() && row < m_box.height(); ++row) {
        if (rowAt(row) == holder) {
            cells.push_back({index, row});
        }
    }
    return cells;
}

std::vector<const Object *> Table::holders() const
{
    std::vector<const Object *> all{m_state->objectOf(m_value)};
    for (Coordinate row = 0; !m_isFlat && row < m_box.height(); ++row) {
        all.push_back(m_state->objectOf(rowAt(row)));
    }
    std::erase(all, nullptr);
    return all;
}

Count Table::writtenAt() const
{
    Count latest = -1;
    for (const Object *holder : holders()) {
        latest = std::max(latest, holder->changedAt);
    }
    return latest;
}

bool Table::hasOnlyOnes() const
{
    return std::ranges::all_of(holders(), &Object::hasOnlyOnes);
}

} // namespace gridstep::own
