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
    const Named named{u'.' + holder.attribute, object, true, holder.slot};
    m_held[object.number()] = {named};
    if (holder.slot < 0) {
        std::erase_if(m_attributes, [&holder](const Named &old) { return old.isHeldBy(holder); });
        m_attributes.push_back(named);
    }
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
        held->way =
            (m_plain ? *m_plain : m_plain.emplace(m_state, m_board)).wayIn(held->named, "*", item);
    }
    // A program may count a lesson's rows and columns from 1.
    if (const auto laid = held->way && !m_board.rows.isEmpty() && m_state.step >= held->staleAt
                              ? reading().wayIn(held->named, "*", item)
                              : std::nullopt) {
        held->way->shift = laid->shift;
        held->staleAt = m_staleAt;
    }
    reach(held->way ? held->way->cellOf(m_state, item) : std::nullopt);
}

void Reach::noteChange(Words record)
{
    const Head head{record[0]};
    const int number = head.number();
    const bool isNew = head.record() == Record::New;
    if (isNew || head.record() == Record::Free) {
        m_held.remove(number);
        m_laid.remove(number);
    } else if (head.record() == Record::HeapPush) {
        noteItem(number, {record[2]});
    }
    if (head.record() == Record::Free) {
        m_rows.remove(number);
    }
    if (!isNew && head.record() != Record::Splice) {
        return;
    }
    const Words items = record.subspan(4);
    for (Count at = 0; m_state.objects[number].shape == Shape::List && at < std::ssize(items);
         ++at) {
        if (Datum{items[at]}.isObject()) {
            m_rows[Datum{items[at]}.number()] = {number, at + (isNew ? 0 : record[1])};
        }
    }
    if (!isNew && record[2] == 1 && record[3] == 1 && m_rows.contains(number)
        && !m_state.isSentinel({items.front()})) {
        const auto [table, row] = m_rows.value(number);
        noteWrite(table, {record[1], row});
    }
    for (const Word item : !isNew && record[2] == 0 ? items : Words()) {
        noteItem(number, {item});
    }
}

void Reach::noteRead(Datum key)
{
    // A loop that reads a table in may look at what it has just written.
    if (m_setup && key.isPair()
        && (m_setup->writes == 0 || m_setup->last != Cell{key.second(), key.first()})) {
        endSetup();
    }
}

void Reach::noteWrite(int table, Cell index)
{
    const auto orderOf = [](Cell cell) { return std::pair(cell.y, cell.x); };
    if (m_setup && orderOf(m_setup->last) <= orderOf(index)) {
        m_setup = Setup{m_setup->writes + 1, table, index};
        return;
    }
    endSetup();
    reachIn(table, index);
}

void Reach::endSetup()
{
    if (const auto setup = std::exchange(m_setup, std::nullopt)) {
        m_staleAt = 0;
        if (setup->writes == 1) {
            reachIn(setup->table, setup->last);
        }
    }
}

void Reach::reachIn(int table, Cell index)
{
    const Object &rows = m_state.objects[table];
    const Object *row = m_state.objectOf(m_state.partOf({table * 4 + 3}, index.y));
    if (m_board.bounds.isEmpty()
        || (row != nullptr && rows.size <= m_board.rows.size()
            && row->size == m_board.bounds.width())) {
        reach(index);
        return;
    }
    if (m_board.rows.isEmpty() || !m_held.contains(table)) {
        return;
    }
    const Reading &latest = reading();
    if (!m_laid.contains(table)) {
        m_laid.insert(table, latest.tableIn(m_held[table].named));
    }
    if (const std::optional<Laid> &laid = m_laid[table]) {
        reach(laid->onBoard(index));
    }
}

const Reading &Reach::reading()
{
    // It is slow to make, so it is made anew ever more rarely.
    if (!m_reading || m_state.step >= m_staleAt) {
        m_staleAt = m_state.step + m_state.step / 8 + 1;
        m_laid.clear();
        return m_reading.emplace(m_state, m_attributes, m_board);
    }
    return *m_reading;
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
