#include "core/own/reach.h"

#include "core/own/text.h"

namespace gridstep::own {

void Reach::noteHeld(const Holder &holder, Datum object)
{
    const Object &held = *m_state.objectOf(object);
    if (held.shape == Shape::Instance || m_held.value(object.number()).way) {
        return;
    }
    const bool isNew = !m_held.contains(object.number());
    m_held[object.number()] = {{u'.' + holder.attribute, object, true, holder.slot}};
    // One that begins with several cells is a table of some kind, not the start of a search.
    if (isNew && held.size == 1) {
        noteItem(object.number(), firstItemOf(held));
    }
}

void Reach::noteItem(int number, Datum item)
{
    const auto held = m_held.find(number);
    if (held == m_held.end() || item.isNumber()) {
        return;
    }
    if (!held->way) {
        held->way = (m_reading ? *m_reading : m_reading.emplace(m_state, m_board))
                        .wayIn(held->named, "*", item);
    }
    reach(held->way ? held->way->cellOf(m_state, item) : std::nullopt);
}

void Reach::noteChange(Words record)
{
    const Head head{record[0]};
    const Object &object = m_state.objects[head.number()];
    const bool isNew = head.record() == Record::New;
    if (isNew || head.record() == Record::Free) {
        m_held.remove(head.number());
    } else if (head.record() == Record::HeapPush) {
        noteItem(head.number(), {record[2]});
    }
    if (!isNew && head.record() != Record::Splice) {
        return;
    }
    const Words items = record.subspan(4);
    const bool hasOwnBoard = m_board.bounds.isEmpty();
    const bool mayBeTable =
        !object.hasKeys() && (hasOwnBoard || object.size <= m_board.rows.size());
    for (Count at = 0; mayBeTable && at < std::ssize(items); ++at) {
        if (Datum{items[at]}.isObject()) {
            m_rows[Datum{items[at]}.number()] = at + (isNew ? 0 : record[1]);
        }
    }
    if (!isNew && record[2] == 1 && record[3] == 1 && m_rows.contains(head.number())
        && (hasOwnBoard || object.size == m_board.bounds.width())) {
        reach(Cell{record[1], m_rows[head.number()]});
    }
    for (const Word item : !isNew && record[2] == 0 ? items : Words()) {
        noteItem(head.number(), {item});
    }
}

void Reach::reach(std::optional<Cell> cell)
{
    if (cell && m_reached.box().contains(*cell) && !m_reached.contains(*cell)) {
        m_reached.insert(*cell);
        m_record.paint(*cell, Role::Done);
        m_hasNews = true;
    }
}

} // namespace gridstep::own
