#include "core/own/survey.h"

#include "core/own/text.h"

namespace gridstep::own {
namespace {

constexpr Count CellsAChunk = 300'000;
constexpr Count SmallArea = 65'536;

void noteValue(Sighting &sighting, const QString &text, const Wording &wording)
{
    bool isNumber = false;
    if (const double number = text.toDouble(&isNumber); isNumber) {
        sighting.widenScale(number);
    }
    sighting.isOfNumbers =
        sighting.isOfNumbers && (isNumber || text.endsWith(u'∞') || text == wording.none);
    if (sighting.values.size() < Sighting::MostValues && !sighting.values.contains(text)) {
        sighting.values << text;
    }
}

bool holdsRows(const State &state, const Table &table)
{
    const Datum first = table.at({0, 0}).value;
    return first.isObject() && lengthOf(state, first) >= 0 && !state.isSpelt(first);
}

} // namespace

void Sighting::widenScale(double number)
{
    if (std::abs(number) < Infinity) {
        least = std::min(least, number);
        most = std::max(most, number);
    }
}

Box Sighting::partInUse(Datum table, const Box &whole) const
{
    if (given && table == readInto) {
        return given->box();
    }
    if (given && readInto == Unset) {
        return whole.width() == given->box().width() ? whole.united(given->box()) : whole;
    }
    // It begins at the corner, unless all that is used is far from there.
    const Box used = read.united(written);
    const Cell corner{!used.isEmpty() && used.low.x > Object::Roomy ? used.low.x : 0,
                      !used.isEmpty() && used.low.y > Object::Roomy ? used.low.y : 0};
    const Box part = Box::around(corner).united(used).intersected(whole);
    return whole.width() > Object::Roomy && 4 * part.area() < whole.area() && part.area() > 1
               ? part
               : whole;
}

Survey::Survey(const State &state, const QString &input, QString wanted)
    : m_state(state),
      m_text(input),
      m_wanted(std::move(wanted)),
      m_input{.name = "input", .isTable = true, .given = m_text.plainGrid()},
      m_budget(CellsAChunk)
{
    m_input.box = m_input.givenBox();
    for (const Cell cell : m_input.box) {
        noteValue(m_input, m_input.given->texts[cell], {});
    }
}

bool Survey::hasMember(const Holder &holder, bool asTable) const
{
    return std::ranges::any_of(m_state.outline->families, [&](const Family &family) {
        return family.kind < Family::Kind::Flat
               && std::ranges::any_of(
                   family.members,
                   [&](const Member &member) {
                       return member.of == holder
                              && (asTable ? member.isTable() : member.first.startsWith('*'));
                   });
    });
}

void Survey::noteHeld(const Holder &holder, Datum value)
{
    const Object *object = m_state.objectOf(value);
    const bool hasKeys = object != nullptr && object->hasKeys();
    const Datum first = m_state.partOf(value, 0);
    // Its rows may be yet to come.
    const bool isBare =
        object != nullptr
        && (object->size == 0 || object->columns > 0
            || ((first == None || lengthOf(m_state, first) == 0) && hasMember(holder, true)));
    const bool hasRows = !hasKeys && (lengthOf(m_state, first) > 0 || isBare);
    if (hasKeys ? object->shape == Shape::Instance : !hasRows) {
        return;
    }
    auto sighting = std::ranges::find(m_sightings, holder, &Sighting::holder);
    if (sighting == m_sightings.end()) {
        if (hasKeys && !hasMember(holder, false)) {
            return;
        }
        sighting = m_sightings.insert(
            sighting,
            {.holder = holder,
             .name = holder.slot >= 0 ? m_state.outline->names[holder.slot] : holder.attribute,
             .isTable = !hasKeys,
             .isIndexed = hasMember(holder, true)});
    }
    if (const Datum old = std::exchange(sighting->latest, value); old != value) {
        if (old.isObject() && sighting->former.size() < Sighting::MostValues) {
            sighting->former[old.bits] = m_state.step;
        }
        sighting->itemsSeen = 0;
        look(*sighting);
    }
}

void Survey::noteChanged(Datum object)
{
    // A table that is being built may be whole now, and may be changed before it is next looked at.
    for (Sighting &sighting : m_sightings) {
        if (sighting.latest == object && sighting.isIndexed) {
            look(sighting);
        }
    }
}

void Survey::noteRead(Datum container, Datum key)
{
    for (Sighting &sighting : m_sightings) {
        if (sighting.latest == container && key.isPair()) {
            sighting.read = sighting.read.united(Box::around({key.second(), key.first()}));
        }
        if (sighting.latest == container && sighting.reads++ == 0) {
            m_budget += CellsAChunk;
            look(sighting);
        }
    }
}

void Survey::noteWriting()
{
    // The lines that read a table in are followed by others that change it.
    const std::size_t line = m_state.line.lineOrFunction();
    m_hasWritten.resize(std::max(m_hasWritten.size(), line + 1));
    if (m_hasWritten[line]) {
        return;
    }
    m_hasWritten[line] = true;
    for (Sighting &sighting : m_sightings) {
        const auto table = sighting.isIndexed ? Table::of(m_state, sighting.latest) : std::nullopt;
        if (table && table->beganBlank()) {
            lookForInput(sighting, *table);
        }
    }
}

void Survey::lookAtKeys(Sighting &sighting, const Object &object)
{
    // Of a large one that only grows, the new keys will do.
    constexpr Count Small = 2048;
    const bool hasOnlyGrown =
        object.items.size() == 2 * object.size && object.items.size() >= sighting.itemsSeen;
    const Count from = object.size > Small && hasOnlyGrown ? sighting.itemsSeen : 0;
    sighting.itemsSeen = object.items.size();
    m_budget -= object.size - from / 2;
    const auto note = [&](Cell cell, Item item) {
        sighting.box = sighting.box.united(Box::around(cell));
        noteValue(sighting, item.text(m_state), m_state.wording());
    };
    forEachKey(m_state, sighting.holder, sighting.latest, note, from);
}

void Survey::look(Sighting &sighting)
{
    const Object *object = m_state.objectOf(sighting.latest);
    if (m_budget <= 0) {
        return;
    }
    if (object != nullptr && object->hasKeys()) {
        lookAtKeys(sighting, *object);
        return;
    }
    m_budget -= std::max<Count>(lengthOf(m_state, sighting.latest), 0);
    const auto table = Table::of(m_state, sighting.latest);
    // A list of cells, or of lists, is no board.
    if (!table || (!sighting.isIndexed && hasMember(sighting.holder, false))
        || holdsRows(m_state, *table)) {
        return;
    }
    // A large table is looked through again only when enough steps have gone by to pay for that.
    if (sighting.box == sighting.box.united(table->box()) && sighting.reads > 1
        && m_state.step < sighting.dueAt) {
        return;
    }
    sighting.box = sighting.box.united(table->box());
    sighting.written = table->beganBlank() ? table->used() : Box{};
    lookForInput(sighting, *table);
    const Box part = sighting.partInUse(sighting.latest, table->box());
    noteValues(sighting, *table, part);
    sighting.dueAt = m_state.step + part.area() - SmallArea;
}

void Survey::noteValues(Sighting &sighting, const Table &table, const Box &part)
{
    const Box seen = part.intersected(Box::around(part.low, InputText::MostSide - 1));
    m_budget -= seen.area();
    Item last;
    for (const Cell cell : seen) {
        const Item item = table.at(cell);
        if (item.value.isNumber() && sighting.values.size() == Sighting::MostValues) {
            sighting.widenScale(item.value.number());
        } else if (item.isThere() && (item.value != last.value || item.letter != last.letter)) {
            noteValue(sighting, item.text(m_state), m_state.wording());
        }
        last = item;
    }
}

void Survey::lookForInput(Sighting &sighting, const Table &table)
{
    if (const auto given = m_text.find(m_state, table, sighting.givenBox().area(), m_budget)) {
        sighting.given = given;
        sighting.readInto = table.beganBlank() && table.writtenAt() >= 0 ? sighting.latest : Unset;
        noteValues(sighting, table, given->box());
    }
    // Only its beginning was found, if more has been written since.
    const Box around = sighting.givenBox().grown(1);
    if (sighting.readInto == sighting.latest && around.united(table.used()) != around) {
        sighting.readInto = None;
    }
}

std::shared_ptr<const Finding> Survey::choose()
{
    const auto isOfIndexedShape = [this](const Sighting &sighting) {
        return std::ranges::any_of(m_sightings, [&sighting](const Sighting &other) {
            return other.isIndexed && other.box == sighting.box;
        });
    };
    const auto rankOf = [&](const Sighting &each) {
        return std::tuple(each.name == m_wanted.section(u'.', -1),
                          each.isFromInput() && isOfIndexedShape(each),
                          each.isIndexed && each.reads > 0, each.isIndexed, each.isFromInput(),
                          each.reads, each.box.area());
    };
    Finding finding;
    const Sighting *best = nullptr;
    // After the first chunk the budget is small, or this would slow a long run.
    m_budget += std::exchange(m_isFirstChunk, false) ? CellsAChunk : CellsAChunk / 10;
    std::ranges::for_each(m_sightings, std::bind_front(&Survey::look, this));
    for (const Sighting &sighting : m_sightings) {
        const bool mayBe = sighting.isIndexed || !sighting.isTable || sighting.name == m_wanted
                           || (sighting.isFromInput() && sighting.box.height() > 1);
        if (mayBe && !sighting.box.isEmpty()) {
            finding.names << sighting.name;
            best = best == nullptr || rankOf(sighting) > rankOf(*best) ? &sighting : best;
        }
    }
    // A program may take its input apart at once, and keep no table of it.
    if (const bool isKept = best != nullptr && best->isFromInput();
        m_input.isFromInput() && !isKept) {
        finding.names << m_input.name;
        const bool isPicked = best != nullptr && std::get<0>(rankOf(*best));
        best = !isPicked && (best == nullptr || rankOf(m_input) >= rankOf(*best) || !best->isTable)
                   ? &m_input
                   : best;
    }
    m_budget = CellsAChunk / 10;
    finding.names.removeDuplicates();
    finding.board = best != nullptr ? *best : Sighting{};
    return best != nullptr ? std::make_shared<Finding>(std::move(finding)) : nullptr;
}

} // namespace gridstep::own
