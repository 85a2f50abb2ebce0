#include "core/own/survey.h"

#include "core/own/text.h"

#include <QRegularExpression>

namespace gridstep::own {
namespace {

constexpr Count CellsAChunk = 300'000;
constexpr Count MostSide = 400; // Of the part of a table whose values are looked at.

bool isPunctuation(QChar letter)
{
    return letter.isSpace() || QStringView(u",[]()\"'").contains(letter);
}

void noteValue(Sighting &sighting, const QString &text, const Wording &wording)
{
    bool isNumber = false;
    if (const double number = text.toDouble(&isNumber); isNumber) {
        sighting.least = std::min(sighting.least, number);
        sighting.most = std::max(sighting.most, number);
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

/// The most lines in a row that have equally many cells, be those letters or words.
Sighting gridIn(const QString &input)
{
    constexpr Count LeastSide = 3;
    static const QRegularExpression line(R"([^\r\n]+)");
    static const QRegularExpression words(R"(\S+)");
    static const QRegularExpression letters(R"(\S)");
    using Row = std::vector<std::pair<QString, int>>;
    std::vector<Row> rows;
    std::vector<Row> best;
    for (const QRegularExpressionMatch &each : line.globalMatch(input.left(CellsAChunk))) {
        const QString text = each.captured();
        Row row;
        for (const auto &cell :
             (text.trimmed().contains(u' ') ? words : letters).globalMatch(text)) {
            row.emplace_back(cell.captured(), int(each.capturedStart() + cell.capturedStart()));
        }
        if (std::ssize(row) < LeastSide || text.contains(u',')
            || (!rows.empty() && rows.back().size() != row.size())) {
            best = rows.size() > best.size() ? rows : best;
            rows.clear();
        }
        rows.insert(rows.end(), std::ssize(row) < LeastSide || text.contains(u',') ? 0 : 1, row);
    }
    best = rows.size() > best.size() ? rows : best;
    Sighting sighting{.name = "input", .isTable = true};
    if (std::ssize(best) >= LeastSide) {
        sighting.given = Grid<QString>(std::ssize(best.front()), std::ssize(best));
        sighting.places = Grid<int>(std::ssize(best.front()), std::ssize(best));
        sighting.box = sighting.given.box();
    }
    for (const Cell cell : sighting.box) {
        std::tie(sighting.given[cell], sighting.places[cell]) = best[cell.y][cell.x];
        noteValue(sighting, sighting.given[cell], {});
    }
    return sighting;
}

/// That of the plain grid, and those that the first two numbers could mean.
std::vector<Box> sizesIn(const QString &input, const Box &plain)
{
    static const QRegularExpression header(R"(^\s*(\d{1,4})\b(?:[ \t]+(\d{1,4})\b)?)");
    const QRegularExpressionMatch numbers = header.match(input);
    const int first = numbers.captured(1).toInt();
    const int second = numbers.captured(2).toInt();
    return {plain, Box::ofSize(second, first), Box::ofSize(first, second),
            Box::ofSize(first, first)};
}

} // namespace

Box partInUse(const Sighting &sighting, const Box &whole)
{
    const Box given = sighting.givenBox();
    if (sighting.isFromInput()) {
        if (sighting.beganBlank) {
            return given;
        }
        return whole.width() == given.width() ? whole.united(given) : whole;
    }
    const Box used = Box::around({}).united(sighting.read).intersected(whole);
    return whole.width() > 40 && 4 * used.area() < whole.area() && used.area() > 1 ? used : whole;
}

Survey::Survey(const State &state, const QString &input, QString wanted)
    : m_state(state),
      m_wanted(std::move(wanted)),
      m_input(gridIn(input)),
      m_sizes(sizesIn(input, m_input.box)),
      m_budget(CellsAChunk)
{
    for (int at = 0; at < std::min<Count>(input.size(), 4 * CellsAChunk); ++at) {
        if (!isPunctuation(input[at])) {
            m_letters += input[at];
            m_places.push_back(at);
        }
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
    if (std::exchange(sighting->latest, value) != value) {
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

void Survey::look(Sighting &sighting)
{
    const Object *object = m_state.objectOf(sighting.latest);
    if (m_budget <= 0) {
        return;
    }
    if (object != nullptr && object->hasKeys()) {
        m_budget -= object->size;
        forEachKey(m_state, sighting.holder, sighting.latest, [&](Cell cell, Item item) {
            sighting.box = sighting.box.united(Box::around(cell));
            noteValue(sighting, item.text(m_state), m_state.wording());
        });
        return;
    }
    m_budget -= std::max<Count>(lengthOf(m_state, sighting.latest), 0);
    const auto table = Table::of(m_state, sighting.latest);
    // A list of cells, or of lists, is no board.
    if (!table || (!sighting.isIndexed && hasMember(sighting.holder, false))
        || holdsRows(m_state, *table)) {
        return;
    }
    sighting.box = sighting.box.united(table->box());
    sighting.read = sighting.read.united(table->beganBlank() ? table->used() : Box{});
    lookForInput(sighting, *table);
    noteValues(sighting, *table, partInUse(sighting, table->box()));
}

void Survey::noteValues(Sighting &sighting, const Table &table, const Box &part)
{
    const Box seen = part.intersected(Box::ofSize(MostSide, MostSide));
    m_budget -= seen.area();
    Item last;
    for (const Cell cell : seen) {
        const Item item = table.at(cell);
        if (item.isThere() && (item.value != last.value || item.letter != last.letter)) {
            noteValue(sighting, item.text(m_state), m_state.wording());
        }
        last = item;
    }
}

/// The input may be the whole of a table, or lie in the corner of a larger one.
void Survey::lookForInput(Sighting &sighting, const Table &table)
{
    if (!table.beganBlank()) {
        matchInput(sighting, table, table.box());
        return;
    }
    const Box used = table.used();
    const auto holds = [](const Box &outer, const Box &inner) {
        return outer.contains(inner.low) && outer.contains(inner.high);
    };
    for (const Box &size : m_sizes) {
        for (const Cell corner : {Cell{0, 0}, Cell{1, 1}, Cell{0, 1}}) {
            const Box part{corner, corner + size.high};
            if (holds(table.box(), part) && holds(part, used)) {
                matchInput(sighting, table, part);
            }
        }
    }
    matchInput(sighting, table, table.box());
    if (!sighting.isFromInput() && std::max(used.low.x, used.low.y) <= 1
        && std::min(used.width(), used.height()) > 2) {
        matchInput(sighting, table, used);
    }
}

void Survey::matchInput(Sighting &sighting, const Table &table, const Box &part)
{
    if (part.area() <= sighting.given.box().area()
        || std::max(part.width(), part.height()) > MostSide || m_budget <= 0) {
        return;
    }
    m_budget -= part.area() / 4;
    Grid<QString> texts(part.width(), part.height());
    Grid<int> places(texts.width(), texts.height(), -1);
    QString letters;
    bool isAllAlike = true;
    for (const Cell cell : texts.box()) {
        const QString &text = texts[cell] = table.at(part.low + cell).text(m_state);
        isAllAlike = isAllAlike && text == texts[{0, 0}];
        places[cell] =
            text.isEmpty() || std::ranges::any_of(text, isPunctuation) ? -1 : int(letters.size());
        std::ranges::remove_copy_if(text, std::back_inserter(letters), isPunctuation);
    }
    // A table of zeros is found in many an input by chance.
    const qsizetype start = m_letters.lastIndexOf(letters, -1, Qt::CaseInsensitive);
    if (start >= 0 && letters.size() > 1
        && (!isAllAlike || 2 * letters.size() > m_letters.size())) {
        sighting.given = std::move(texts);
        sighting.corner = part.low;
        sighting.beganBlank = table.beganBlank() && table.writtenAt() >= 0;
        sighting.places =
            places.converted([&](int at) { return at < 0 ? at : m_places[start + at]; });
        noteValues(sighting, table, part);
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
