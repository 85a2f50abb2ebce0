#include "core/own/survey.h"

#include "core/own/text.h"

#include <QRegularExpression>

namespace gridstep::own {
namespace {

constexpr Count CellsAChunk = 300'000;

bool isPunctuation(QChar letter)
{
    return letter.isSpace() || QStringView(u",[]()\"'").contains(letter);
}

void noteValue(Sighting &sighting, const QString &text)
{
    bool isNumber = false;
    if (const double number = text.toDouble(&isNumber); isNumber) {
        sighting.least = std::min(sighting.least, number);
        sighting.most = std::max(sighting.most, number);
    }
    sighting.isOfNumbers =
        sighting.isOfNumbers && (isNumber || text.endsWith(u'∞') || text == "None");
    if (sighting.values.size() < Sighting::MostValues && !sighting.values.contains(text)) {
        sighting.values << text;
    }
}

bool holdsRows(const State &state, const Table &table)
{
    const Datum first = table.at({0, 0}).value;
    return first.isObject() && lengthOf(state, first) >= 0;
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
        noteValue(sighting, sighting.given[cell]);
    }
    return sighting;
}

} // namespace

Survey::Survey(const State &state, const QString &input, QString wanted)
    : m_state(state), m_wanted(std::move(wanted)), m_input(gridIn(input)), m_budget(CellsAChunk)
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
    const bool hasRows = !hasKeys && m_state.stringOf(value) == nullptr
                         && (lengthOf(m_state, m_state.partOf(value, 0)) > 0
                             || (object != nullptr && (object->size == 0 || object->columns > 0)));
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
    sighting.box = sighting.box.united(table->box());
    const Box seen = table->box().intersected(Box::ofSize(400, 400));
    m_budget -= seen.area();
    for (const Cell cell : seen) {
        if (const Item item = table->at(cell); item.isThere()) {
            noteValue(sighting, item.text(m_state));
        }
    }
    if (seen == table->box() && seen.area() > sighting.given.box().area()) {
        lookForInput(sighting, *table);
    }
}

void Survey::lookAtKeys(Sighting &sighting, const Object &object)
{
    const Board board;
    const Named named{u'.' + sighting.name, sighting.latest, true, sighting.holder.slot};
    const auto way = Reading(m_state, board).wayIn(named, "*", firstItemOf(object));
    m_budget -= object.size;
    for (Count at = 0; way && at < object.items.size(); at += 2) {
        if (const auto cell = way->cellOf(m_state, object.items[at])) {
            sighting.box = sighting.box.united(Box::around(*cell));
            noteValue(sighting, Item{object.items[at + 1]}.text(m_state));
        }
    }
}

void Survey::lookForInput(Sighting &sighting, const Table &table) const
{
    Grid<QString> texts(table.box().width(), table.box().height());
    Grid<int> places(texts.width(), texts.height(), -1);
    QString letters;
    bool isAllAlike = true;
    for (const Cell cell : table.box()) {
        const QString &text = texts[cell] = table.at(cell).text(m_state);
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
        sighting.places =
            places.converted([&](int at) { return at < 0 ? at : m_places[start + at]; });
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
