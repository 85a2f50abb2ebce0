#include "core/own/flow/families.h"

#include "core/own/flow/spread.h"

#include <QRegularExpression>

#include <span>

namespace gridstep::own::flow {
namespace {

constexpr int FarthestOffset = 9;

/// For names such as `nx, ny` or `row, col`, the letter that the first is named for. Otherwise 0.
char hintIn(const Variable &first, const Variable &second)
{
    // A prefix or a suffix may be added, but a name that begins with d is a step, not a place.
    static const QRegularExpression firstName(
        R"(^\.?(?!d(?:[xr_]|elta|ir))(\w*_|[a-z]|new|next|cur|curr|start|goal|end)??)"
        R"((row|[xr])(_\w*|\d*|[xr])$)",
        QRegularExpression::UseUnicodePropertiesOption);
    static const QHash<QString, QString> partners{{"row", "col"}, {"x", "y"}, {"r", "c"}};
    const QRegularExpressionMatch match = firstName.match(first.name.toLower());
    if (!match.hasMatch()) {
        return 0;
    }
    const QString core = match.captured(2);
    const QString suffix = match.captured(3) == core ? partners[core] : match.captured(3);
    const QString expected = match.captured(1) + partners[core] + suffix;
    const QString name = second.name.toLower().mid(second.isField() ? 1 : 0);
    return name == expected || name == expected + "umn" ? core.front().toLatin1() : '\0';
}

/// Whether the first of each pair is the row, going by the first names that say.
std::optional<bool> orderByNames(const Reached &found)
{
    for (const auto &[one, other] : found.pairs) {
        if (const char hint = hintIn(one.variable, other.variable)) {
            return hint == 'r';
        }
        if (const char hint = hintIn(other.variable, one.variable)) {
            return hint != 'r';
        }
    }
    return std::nullopt;
}

int nearer(int offset, std::optional<int> other)
{
    return other && std::abs(*other) <= std::abs(offset) ? *other : offset;
}

/// The value that a place is a part of.
Place holderOf(const Place &place)
{
    return {place.variable, place.path.substr(0, std::max<std::size_t>(place.path.size(), 1) - 1)};
}

class Finder
{
public:
    Finder(const Flows &flows, int slotCount) : m_flows(flows), m_slotCount(slotCount) {}

    std::vector<Family> find()
    {
        findByTables();
        findByNames();
        findByKeys();
        addSingles(Family::Kind::Flat, m_spreader.fromEach(m_flows.flat, false));
        addSingles(Family::Kind::Columns, m_spreader.fromEach(m_flows.columns, true));
        addSingles(Family::Kind::Steps, steps());
        for (Family &family : m_families) {
            std::erase_if(family.members, [](const Member &each) { return each.of == Holder{}; });
        }
        std::erase_if(m_families, [](const Family &each) { return each.members.empty(); });
        return m_budget.isSpent() ? std::vector<Family>() : m_families;
    }

private:
    void findByTables()
    {
        for (const Site &site : m_flows.sites) {
            m_tables.insert(site.table);
            if (!site.isStore) {
                m_reading.insert({site.row.place, site.column.place});
            }
        }
        for (const Site &site : m_flows.sites) {
            const Reached found = m_spreader.from({site.row.place, site.column.place});
            for (const auto &[row, column] : found.pairs) {
                m_isXARow = m_isXARow || hintIn(row.variable, column.variable) == 'x';
            }
            add(Family::Kind::Indices, found, true);
        }
    }

    /// Without a table, names are all that there is to go by, or else that pairs are looked up.
    void findByNames()
    {
        const bool hasTables = !m_spreader.taken().empty();
        for (const auto &[one, other] : m_flows.neighbours) {
            tryNames(one, other, hasTables);
        }
        const Kinds &kinds = m_flows.kinds;
        if (hasTables || !m_budget.spend(16 * kinds.moving.size() * kinds.counters.size())) {
            return;
        }
        for (const Variable &one : kinds.moving) {
            for (const Variable &other : kinds.counters) {
                tryNames(one, other, false);
            }
        }
    }

    void tryNames(Variable first, Variable second, bool mustBeLookedUp)
    {
        if (hintIn(first, second) == 0) {
            std::swap(first, second);
        }
        const char hint = hintIn(first, second);
        const Reached found = hint != 0 ? m_spreader.from({{first}, {second}}) : Reached{};
        const auto isLookedUp = [this](const Pair &pair) {
            return m_lookedUp.contains(holderOf(pair.first));
        };
        if (!mustBeLookedUp || std::ranges::any_of(found.pairs, isLookedUp)) {
            add(Family::Kind::Names, found, hint == 'r' || m_isXARow);
        }
    }

    void findByKeys()
    {
        // Any index might be a pair, until it is seen to be a number.
        std::set<Place> numbers(m_flows.flat.begin(), m_flows.flat.end());
        for (const Pair &pair : m_spreader.taken()) {
            numbers.insert(pair.first);
        }
        for (const Variable &bound : m_flows.kinds.bounds) {
            numbers.insert({bound});
        }
        const auto isNumber = [&](const Pair &pair) {
            return numbers.contains(holderOf(pair.first));
        };
        const auto isSteppedTo = [this](const Pair &pair) { return m_spreader.isSteppedTo(pair); };
        for (const Place &key : m_flows.lookedUp) {
            const Reached found = m_spreader.from({key.at("0"), key.at("1")});
            if (std::ranges::none_of(found.pairs, isNumber)) {
                const bool walks = std::ranges::any_of(found.pairs, isSteppedTo);
                add(walks ? Family::Kind::Names : Family::Kind::Keys, found, {});
            }
        }
    }

    std::vector<Place> steps() const
    {
        std::vector<Place> places;
        for (const Variable &variable : m_flows.kinds.steps) {
            if (m_flows.kinds.isStep(variable)) {
                places.push_back({variable});
            }
        }
        return places;
    }

    void addSingles(Family::Kind kind, const std::vector<Place> &places)
    {
        Family &family = m_families.emplace_back(Family{kind});
        for (const Place &place : places) {
            family.members.push_back(memberFor({place, place}));
        }
    }

    void add(Family::Kind kind, const Reached &found, std::optional<bool> isRowFirst)
    {
        if (found.pairs.empty()
            || !m_budget.spend(found.pairs.size()
                               * (64 + m_flows.sites.size() + m_flows.indexed.size()))) {
            return;
        }
        Family &family = m_families.emplace_back(Family{kind, isRowFirst, orderByNames(found)});
        std::vector<Pair> pairs = found.pairs;
        std::ranges::stable_sort(pairs, std::greater(),
                                 [&found](const Pair &pair) { return found.ways.at(pair); });
        for (const Pair &pair : pairs) {
            const auto &[first, second] = pair;
            Member member = memberFor(pair);
            if (member.with) {
                // A number that is paired with several is shown with its usual partner.
                if (member.of == Holder{} || member.with == Holder{}
                    || m_partnered.contains(first.variable)
                    || m_partnered.contains(second.variable)) {
                    continue;
                }
                m_partnered.insert({first.variable, second.variable});
                addLabels(pair, family);
            } else if (m_flows.kinds.isStep(first.variable)
                       && (first.path.starts_with('*') || first.path.starts_with('v')
                           || first.variable.fromLine > 0)) {
                continue;
            }
            const Member offsets = offsetsOf(first.variable, found);
            member.read = offsets.read;
            member.written = member.with ? lagOf(pair, found) : offsets.written;
            family.members.push_back(member);
        }
    }

    /// The sequences that one of these two numbers indexes.
    void addLabels(const Pair &pair, Family &family) const
    {
        for (const auto &[sequence, index] : m_flows.indexed) {
            const bool isFirst = index.place == pair.first;
            if ((isFirst || index.place == pair.second) && index.offset
                && !m_tables.contains(sequence)) {
                family.members.push_back(
                    {.of = holderFor(sequence),
                     .first = isFirst ? "<" : "^",
                     .read = std::clamp(*index.offset, -FarthestOffset, FarthestOffset)});
            }
        }
    }

    /// What a site adds to both of the family's numbers, if it adds the same.
    static std::optional<int> offsetOf(const Site &site, const Reached &found)
    {
        if (!site.row.offset || site.row.offset != site.column.offset
            || !found.ways.contains({site.row.place, site.column.place})) {
            return std::nullopt;
        }
        return std::clamp(*site.row.offset, -FarthestOffset, FarthestOffset);
    }

    /// Whether its two numbers never read a table, as in the loop that takes the input in. That may
    /// count from 0 where the rest of the program counts from 1.
    bool onlyFills(const Site &site) const
    {
        return !m_reading.contains({site.row.place, site.column.place});
    }

    /// What is added to both of the family's numbers to read a table, and to write it.
    Member offsetsOf(const Variable &table, const Reached &found) const
    {
        Member member;
        std::optional<int> written;
        for (const bool fills : {false, true}) {
            for (const Site &site : member.read ? std::span<const Site>() : m_flows.sites) {
                const auto offset = site.table == table ? offsetOf(site, found) : std::nullopt;
                if (offset && onlyFills(site) == fills) {
                    member.read = nearer(*offset, member.read);
                    written = site.isStore ? nearer(*offset, written) : written;
                }
            }
        }
        member.written = written.value_or(member.read.value_or(0));
        return member;
    }

    /// How far behind the family's other numbers two are that only fill a table.
    int lagOf(const Pair &pair, const Reached &found) const
    {
        for (const Site &site : m_flows.sites) {
            const bool isIts = Pair(site.row.place, site.column.place) == pair && onlyFills(site);
            if (const auto offset = isIts ? offsetOf(site, found) : std::nullopt) {
                return *offset - offsetsOf(site.table, found).written;
            }
        }
        return 0;
    }

    /// Empty for a variable that the watcher does not tell of.
    Holder holderFor(const Variable &variable) const
    {
        if (variable.isField()) {
            return {-1, variable.name.mid(1)};
        }
        return {variable.slot >= 0 && variable.slot < m_slotCount ? variable.slot : -1};
    }

    Member memberFor(const Pair &pair) const
    {
        const Variable &one = pair.first.variable;
        const Variable &other = pair.second.variable;
        return {holderFor(one),
                one == other ? std::nullopt : std::optional(holderFor(other)),
                QByteArray::fromStdString(pair.first.path),
                QByteArray::fromStdString(pair.second.path),
                std::max(one.fromLine, other.fromLine),
                std::min(one.toLine, other.toLine)};
    }

    const Flows &m_flows;
    int m_slotCount;
    Budget m_budget{20'000'000};
    Spreader m_spreader{m_flows, m_budget};
    std::set<Place> m_lookedUp{m_flows.lookedUp.begin(), m_flows.lookedUp.end()};
    std::set<Variable> m_tables;
    std::set<Pair> m_reading; ///< Those that read a table.
    std::set<Variable> m_partnered;
    bool m_isXARow = false;
    std::vector<Family> m_families;
};

} // namespace
} // namespace gridstep::own::flow

namespace gridstep::own {

std::vector<Family> familiesIn(const QJsonValue &tree, int slotCount)
{
    const flow::Flows flows = flow::flowsIn(flow::treeFrom(tree));
    return flow::Finder(flows, slotCount).find();
}

} // namespace gridstep::own
