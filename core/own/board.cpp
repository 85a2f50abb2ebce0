#include "core/own/board.h"

#include "core/own/text.h"

namespace gridstep::own {
namespace {

Datum follow(const State &state, Datum value, const QString &attribute, const QByteArray &path)
{
    if (!attribute.isEmpty()) {
        const Object *object = state.objectOf(value);
        value = object != nullptr ? attributeOf(state, *object, attribute) : Unset;
    }
    for (const char step : path) {
        value = state.partOf(value, step - '0');
    }
    return value;
}

bool isOfParts(const QByteArray &path)
{
    return std::ranges::all_of(path, [](char step) { return step >= '0' && step <= '9'; });
}

bool isOfLetters(const State &state, Datum sequence)
{
    const Constant *first = state.constantOf(state.partOf(sequence, 0));
    return state.stringOf(sequence) != nullptr
           || (first != nullptr && first->kind == Constant::Kind::Letter);
}

template <class Test>
bool hasMember(const State &state, Family::Kind kind, const Test &test)
{
    return std::ranges::any_of(state.outline->families, [&](const Family &family) {
        return family.kind == kind && std::ranges::any_of(family.members, test);
    });
}

Box turned(const Box &box)
{
    return Box::ofSize(box.height(), box.width());
}

/// Whether a table that is larger than the board has a border at the top and the left.
bool startsFromOne(const State &state, const Table &table, const Box &board)
{
    const QString corner = table.at({0, table.at({}).isThere() ? 0 : 1}).text(state);
    const auto isBorder = [&](const Box &line) {
        for (const Cell cell : line) {
            if (table.at(cell).isThere() && table.at(cell).text(state) != corner) {
                return false;
            }
        }
        return true;
    };
    const Box beyond = Box::ofSize(board.width() + 1, board.height() + 1);
    return table.box().contains(beyond.high) && isBorder(beyond.row(0))
           && isBorder(beyond.column(0))
           && (table.box().high == board.high + Cell{2, 2} || !isBorder(beyond.row(beyond.high.y))
               || !isBorder(beyond.column(beyond.high.x)));
}

/// Where the board's first cell is in a table that was made blank, if just so much of it is in use,
/// or if the input is being read into it.
std::optional<Cell> cornerOfUse(const State &state, const Table &table, const Board &board)
{
    const Box used = table.beganBlank() ? table.used() : Box{};
    const Box &bounds = board.bounds;
    if (used.isEmpty() || std::max(used.low.x, used.low.y) > 1) {
        return std::nullopt;
    }
    const bool isWhole = used.width() == bounds.width() && used.height() == bounds.height();
    const bool isBegun = used.low == Cell{1, 1}
                         && table.at(used.low).text(state) == board.givenAt({})
                         && used.width() <= bounds.width() && used.height() <= bounds.height();
    return isWhole || isBegun ? std::optional(used.low) : std::nullopt;
}

} // namespace

QString Board::givenAt(Cell cell) const
{
    const QString row = rows.value(cell.y);
    if (cell.x < 0 || row.size() == bounds.width()) {
        return cell.x < 0 ? QString() : row.mid(cell.x, 1);
    }
    return row.section(u' ', int(cell.x), int(cell.x), QString::SectionSkipEmpty);
}

Datum valueOf(const Holder &holder, const State &state, const std::vector<Named> &variables)
{
    const auto found = std::ranges::find_if(
        variables, [&holder](const Named &named) { return named.isHeldBy(holder); });
    if (holder.slot >= 0) {
        return state.values[holder.slot];
    }
    return found != variables.end() ? found->value : Unset;
}

void forEachKey(const State &state, const Holder &holder, Datum container,
                const std::function<void(Cell, Item)> &visit, Count from)
{
    const Object *object = state.objectOf(container);
    if (object == nullptr || !object->hasKeys()) {
        return;
    }
    const Board none;
    const Named named{u'.' + holder.attribute, container, true, holder.slot};
    const auto way = Reading(state, none).wayIn(named, "*", firstItemOf(*object));
    for (Count at = from; way && at < object->items.size(); at += 2) {
        if (const auto cell = way->cellOf(state, object->items[at])) {
            visit(*cell, {object->items[at + 1]});
        }
    }
}

std::optional<Cell> Way::cellOf(const State &state, Datum value) const
{
    if (width > 0) {
        const Datum index = follow(state, value, {}, row);
        return index.isNumber() && index.number() >= 0
                   ? std::optional(Cell{index.number() % width, index.number() / width})
                   : std::nullopt;
    }
    // Most cells are plain pairs, and there may be a million to draw.
    if (value.isPair() && row.size() == 1 && column.size() == 1 && rowName.isEmpty()
        && row[0] + column[0] == '0' + '1') {
        return shift
               + (row[0] == '0' ? Cell{value.second(), value.first()}
                                : Cell{value.first(), value.second()});
    }
    const Datum holder = follow(state, value, {}, lead);
    const Datum y = follow(state, holder, rowName, row);
    const Datum x = follow(state, holder, columnName, column);
    return x.isNumber() && y.isNumber() ? std::optional(Cell{x.number(), y.number()} + shift)
                                        : std::nullopt;
}

bool Way::takesWhole(const State &state, Datum value) const
{
    return width > 0 || !rowName.isEmpty() || (row.size() == 1 && lengthOf(state, value) == 2);
}

Reading::Reading(const State &state, const Board &board) : m_state(state), m_board(board)
{
    for (const Family &family : state.outline->families) {
        if (family.kind < Family::Kind::Flat) {
            m_believed.push_back({&family, orderOf(family)});
        }
    }
}

Reading::Reading(const State &state, const std::vector<Named> &variables, const Board &board)
    : m_state(state), m_board(board)
{
    std::vector<std::pair<Fit, Believed>> weighed;
    Fit best = Fit::None;
    for (const Family &family : state.outline->families) {
        best = std::max(best, weighed.emplace_back(weigh(family, variables)).first);
    }
    const Fit least = best == Fit::Own ? Fit::Exact : std::clamp(best, Fit::Roomy, Fit::Padded);
    for (const auto &[fit, believed] : weighed) {
        const Family &family = *believed.family;
        const auto isOfTable = [](const Member &member) {
            return member.first.endsWith('r') || member.first.endsWith('c');
        };
        const bool needsTable =
            family.kind == Family::Kind::Flat || std::ranges::any_of(family.members, isOfTable);
        // In sudoku, `used[row][digit]` has the board's shape, but no two numbers of its own.
        const bool isByChance =
            best == Fit::Own && fit == Fit::Exact && board.bounds.width() == board.bounds.height()
            && std::ranges::none_of(family.members,
                                    [](const Member &member) { return member.with.has_value(); });
        const bool isLastResort = family.kind == Family::Kind::Keys;
        if ((fit >= least && !isByChance) || (board.isEndless() && family.kind < Family::Kind::Keys)
            || (!needsTable && (!isLastResort || m_believed.empty()))) {
            m_believed.push_back(believed);
        }
    }
}

bool Reading::orderOf(const Family &family) const
{
    // A board with no edge is no table's, so its first index need not be the row.
    if (family.kind == Family::Kind::Indices && !m_board.isEndless()) {
        return true;
    }
    const std::optional<bool> said = m_board.isEndless() ? family.byNames : family.isRowFirst;
    return m_board.isOrderChosen ? m_board.isRowFirst : said.value_or(m_board.isRowFirst);
}

Reading::Fit Reading::fitOf(const Box &box) const
{
    const Cell spare{box.width() - m_board.bounds.width(), box.height() - m_board.bounds.height()};
    if (std::min(spare.x, spare.y) < 0) {
        return Fit::None;
    }
    const Coordinate most = std::max(spare.x, spare.y);
    if (most == 0) {
        return Fit::Exact;
    }
    return most <= 2 ? Fit::Padded : Fit::Roomy;
}

std::pair<Reading::Fit, Reading::Believed> Reading::weigh(const Family &family,
                                                          const std::vector<Named> &variables) const
{
    Fit best = Fit::None;
    Believed believed{&family, orderOf(family)};
    bool isRead = false;
    bool isSure = false;
    for (const Member &member : family.members) {
        const Datum value = valueOf(member.of, m_state, variables);
        const bool isOwn = value == m_board.own && value != Unset;
        if (family.kind == Family::Kind::Flat && member.first == "k"
            && m_board.hasCells(lengthOf(m_state, value))) {
            return {m_board.own == Unset ? Fit::Exact : Fit::Own, believed};
        }
        const auto table = member.isTable() ? Table::of(m_state, value) : std::nullopt;
        if (!table || m_board.isEndless()) {
            const bool isOwnsKeys = isOwn && member.first.startsWith('*')
                                    && m_state.objectOf(value) != nullptr
                                    && m_state.objectOf(value)->hasKeys();
            best = isOwnsKeys ? Fit::Own : best;
            continue;
        }
        // A board that the program counts from 1 has its tables in line with it.
        const bool mayBeOffset =
            !isOwn && fitOf(table->box()) < Fit::Exact && m_board.bounds.low == Cell{};
        const auto corner = mayBeOffset ? cornerOfUse(m_state, *table, m_board) : std::nullopt;
        const bool isTurned =
            !isOwn && !corner && fitOf(turned(table->box())) > fitOf(table->box());
        const Fit fit = isOwn ? Fit::Own : fitOf(isTurned ? turned(table->box()) : table->box());
        const bool isPadded = mayBeOffset && fit > Fit::None && !isTurned && !corner
                              && startsFromOne(m_state, *table, m_board.bounds);
        const bool isBetter = fit > best || (fit == best && member.read && !isRead)
                              || ((isPadded || corner) && best < Fit::Exact);
        if (isBetter && (!isSure || fit >= Fit::Exact)) {
            const int read = member.read.value_or(0);
            isSure = corner.has_value();
            isRead = member.read || isPadded;
            believed = {&family, (member.first == "r") != isTurned,
                        Cell{read, read} - corner.value_or(isPadded ? Cell{1, 1} : Cell{}),
                        member.written};
        }
        best = std::max(best, fit);
    }
    return {best, believed};
}

Way Reading::wayFor(const Believed &believed, const Member &member, qsizetype skipped) const
{
    const QByteArray first = member.first.mid(skipped);
    const QByteArray second = member.second.mid(skipped);
    return {.row = believed.isRowFirst ? first : second,
            .column = believed.isRowFirst ? second : first,
            .shift = believed.toBoard,
            .width = believed.family->kind == Family::Kind::Flat ? m_board.bounds.width() : 0};
}

std::optional<Way> Reading::wayIn(const Named &named, const QByteArray &path, Datum sample) const
{
    const int line = m_state.line.lineOrFunction();
    for (const Believed &believed : m_believed) {
        for (const Member &member : believed.family->members) {
            const bool isInForce = !path.isEmpty() || member.isInForceAt(line);
            if (named.isHeldBy(member.of) && !member.with && member.first.startsWith(path)
                && isOfParts(member.first.mid(path.size())) && isInForce
                && believed.family->kind < Family::Kind::Columns) {
                Way way = wayFor(believed, member, path.size());
                if (sample == Unset || way.cellOf(m_state, sample)) {
                    return way;
                }
            }
        }
    }
    // An object of the class that cells have may only be a step from one to another.
    const auto isStep = [&](const Member &member) {
        return named.isHeldBy(member.of) && member.isInForceAt(line);
    };
    return hasMember(m_state, Family::Kind::Steps, isStep) ? std::nullopt : wayByAttributes(sample);
}

std::optional<Way> Reading::wayByAttributes(Datum sample) const
{
    // The object may be the value itself, or stand in a tuple beside its priority.
    const Count parts = m_state.tupleOf(sample) != nullptr ? lengthOf(m_state, sample) : 0;
    for (Count part = -1; part < std::min<Count>(parts, 10); ++part) {
        const Object *object = m_state.objectOf(part < 0 ? sample : m_state.partOf(sample, part));
        for (auto believed = m_believed.begin();
             object != nullptr && object->shape == Shape::Instance && believed != m_believed.end()
             && believed->family->kind < Family::Kind::Flat;
             ++believed) {
            for (const Member &member : believed->family->members) {
                Way way = wayFor(*believed, member, 0);
                way.lead = part < 0 ? QByteArray() : QByteArray::number(part);
                way.rowName = member.of.attribute;
                way.columnName = member.with.value_or(member.of).attribute;
                if (!believed->isRowFirst) {
                    std::swap(way.rowName, way.columnName);
                }
                if (!way.rowName.isEmpty() && isOfParts(way.row) && way.cellOf(m_state, sample)) {
                    return way;
                }
            }
        }
    }
    return std::nullopt;
}

std::optional<Laid> Reading::tableIn(const Named &named) const
{
    const Box &bounds = m_board.bounds;
    for (const Believed &believed : m_believed) {
        for (const Member &member : believed.family->members) {
            if (!named.isHeldBy(member.of)) {
                continue;
            }
            if (believed.family->kind == Family::Kind::Flat && member.first == "k"
                && m_board.hasCells(lengthOf(m_state, named.value))) {
                return Laid{Table::ofFlat(m_state, named.value, bounds.width())};
            }
            const auto table = member.isTable() ? Table::of(m_state, named.value) : std::nullopt;
            if (!table) {
                continue;
            }
            const bool isTurned = (member.first == "r") != believed.isRowFirst;
            const Box box = isTurned ? turned(table->box()) : table->box();
            const Cell shift = believed.toBoard - Cell{member.written, member.written};
            if (m_board.isEndless()) {
                // Only its middle can be meant for (0, 0).
                const bool hasMiddle = box.width() == box.height() && box.width() % 2 == 1;
                return hasMiddle
                           ? std::optional(Laid{*table, isTurned, Cell{-1, -1} * (box.width() / 2)})
                           : std::nullopt;
            }
            const bool isInLine =
                (box == bounds && table->at({}).isThere()) || named.value == m_board.own;
            return Laid{*table, isTurned, isInLine ? Cell{} : shift};
        }
    }
    // One of the board's very shape lies on it, unless the program indexes it in some other way.
    const auto isIndexed = [&named](const Family &family) {
        return std::ranges::any_of(family.members, [&named](const Member &member) {
            return named.isHeldBy(member.of) && (member.isTable() || member.first.size() > 1);
        });
    };
    const auto table = Table::of(m_state, named.value);
    const bool isFree = table && table->box() == bounds && bounds.width() > 2
                        && std::ranges::none_of(m_state.outline->families, isIndexed);
    return table && (isFree || named.value == m_board.own) ? std::optional(Laid{*table})
                                                           : std::nullopt;
}

std::vector<Couple> Reading::couplesIn(const std::vector<Named> &variables) const
{
    const int line = m_state.line.lineOrFunction();
    const auto numberIn = [&variables](const Holder &holder) -> const Named * {
        const auto found = std::ranges::find(variables, holder.slot, &Named::slot);
        const bool isNumber =
            holder.slot >= 0 && found != variables.end() && found->value.isNumber();
        return isNumber && found->isNear ? &*found : nullptr;
    };
    std::vector<Couple> couples;
    for (const Believed &believed : m_believed) {
        for (const Member &member : believed.family->members) {
            const Named *first = member.with ? numberIn(member.of) : nullptr;
            const Named *second = member.with ? numberIn(*member.with) : nullptr;
            const auto hasEither = [=](const Couple &other) {
                return other.first == first || other.second == second;
            };
            if (first != nullptr && second != nullptr && member.isInForceAt(line)
                && std::ranges::none_of(couples, hasEither)) {
                const Cell cell{second->value.number() + member.written,
                                first->value.number() + member.written};
                couples.push_back(
                    {first, second,
                     (believed.isRowFirst ? cell : Cell{cell.y, cell.x}) + believed.toBoard});
            }
        }
    }
    return couples;
}

bool Reading::listsColumns(const Named &named) const
{
    const auto isIt = [&named](const Member &member) {
        return named.isHeldBy(member.of) && member.first == "v";
    };
    return m_board.listsColumns && hasMember(m_state, Family::Kind::Columns, isIt);
}

QStringList Reading::labels(Qt::Orientation side, const std::vector<Named> &variables) const
{
    const Count length = side == Qt::Vertical ? m_board.bounds.height() : m_board.bounds.width();
    for (const Believed &believed : m_believed) {
        for (const Member &member : believed.family->members) {
            const Datum sequence = valueOf(member.of, m_state, variables);
            const Count spare = length - lengthOf(m_state, sequence);
            if (member.first != ((side == Qt::Vertical) == believed.isRowFirst ? "<" : "^")
                || !isOfLetters(m_state, sequence) || spare < 0 || spare > 1) {
                continue;
            }
            const bool startsLate = spare == 1 && member.read.value_or(0) < believed.written;
            QStringList labels;
            for (Count at = 0; at < length; ++at) {
                labels << itemOf(m_state, sequence, at - (startsLate ? 1 : 0)).text(m_state);
            }
            return labels;
        }
    }
    return {};
}

} // namespace gridstep::own
