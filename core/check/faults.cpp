#include "core/check/faults.h"

#include <queue>
#include <unordered_map>

namespace gridstep {
namespace {

bool has(const CellSet &set, Cell cell)
{
    return set.box().contains(cell) && set.contains(cell);
}

bool isOpen(const VisitRules &rules, Cell cell)
{
    return rules.box.contains(cell) && rules.isOpen(cell);
}

CellSet setOf(const std::vector<Cell> &cells, const Box &box)
{
    CellSet set(box);
    for (const Cell cell : cells) {
        if (box.contains(cell)) {
            set.insert(cell);
        }
    }
    return set;
}

bool isOneMove(const VisitRules &rules, Cell from, Cell to)
{
    std::vector<Cell> around;
    rules.movesFrom(from, around);
    return std::ranges::find(around, to) != around.end();
}

/// The fault of a cell that is barred or came before.
Fault faultOf(Cell cell, const VisitRules &rules, const CellSet &visited)
{
    if (!isOpen(rules, cell)) {
        return rules.whyBlocked(cell, {}).isEmpty() ? Fault::Jump : Fault::Blocked;
    }
    return visited.contains(cell) ? Fault::Repeat : Fault::None;
}

/// The cells beside those visited. Where order counts, it knows which a right search could take
/// next, whichever way it breaks ties.
class Fringe
{
public:
    /// With no goal, a cell that is never `listed` makes a run incomplete, not out of order.
    Fringe(const VisitRules &rules, const CellSet &listed, const CellSet &visited)
        : m_rules(rules), m_listed(listed), m_visited(visited)
    {
        if (rules.start) {
            offer(*rules.start, 0);
        }
    }

    bool holds(Cell cell) const { return !m_rules.start || m_beside.contains(cell); }

    void expand(Cell cell)
    {
        if (m_rules.start) {
            const double cost =
                m_isOrdered ? m_costs.extract(m_rules.box.indexOf(cell)).mapped() : 0;
            m_rules.movesFrom(cell, m_around);
            for (const Cell next : m_around) {
                offer(next, cost + (m_rules.costOf ? m_rules.costOf(cell, next) : 1));
            }
        }
    }

    std::optional<Cell> dueBefore(Cell cell)
    {
        constexpr double Rounding = 1e-4;
        while (!m_waiting.empty()
               && m_visited.contains(m_rules.box.cellAt(m_waiting.top().second))) {
            m_waiting.pop();
        }
        if (m_waiting.empty() || rankOf(cell) <= Rounding - m_waiting.top().first) {
            return std::nullopt;
        }
        return m_rules.box.cellAt(m_waiting.top().second);
    }

private:
    double rankOf(Cell cell) const
    {
        return m_costs.at(m_rules.box.indexOf(cell))
               + (m_rules.guessFrom ? m_rules.guessFrom(cell) : 0);
    }

    void offer(Cell cell, double cost)
    {
        m_beside.insert(cell);
        if (!m_isOrdered || m_visited.contains(cell)) {
            return;
        }
        const auto [known, isNew] = m_costs.try_emplace(m_rules.box.indexOf(cell), cost);
        if (isNew || cost < known->second) {
            known->second = cost;
            if (m_rules.goal || m_listed.contains(cell)) {
                m_waiting.emplace(-rankOf(cell), known->first);
            }
        }
    }

    const VisitRules &m_rules;
    const CellSet &m_listed;
    const CellSet &m_visited;
    const bool m_isOrdered = m_rules.nearestFirst || m_rules.costOf != nullptr;
    CellSet m_beside{m_rules.box};
    std::unordered_map<Count, double>
        m_costs; ///< Of the cells that wait, by their place in the box.
    std::priority_queue<std::pair<double, Count>>
        m_waiting; ///< Negated, so that the least is on top.
    std::vector<Cell> m_around;
};

/// All that can be reached from the start through cells that are wanted. With no start, all that
/// are open.
CellSet spread(const VisitRules &rules, const std::function<bool(Cell)> &isWanted)
{
    CellSet found(rules.box);
    std::vector<Cell> waiting;
    for (const Cell cell : rules.start ? Box::around(*rules.start) : rules.box) {
        if (rules.isOpen(cell)) {
            found.insert(cell);
            waiting.assign(rules.start ? 1 : 0, cell);
        }
    }
    for (std::vector<Cell> around; !waiting.empty();) {
        rules.movesFrom(waiting.back(), around);
        waiting.pop_back();
        for (const Cell next : around) {
            if (!found.contains(next) && isWanted(next)) {
                found.insert(next);
                waiting.push_back(next);
            }
        }
    }
    return found;
}

Finding endOf(const std::vector<Cell> &cells, const CellSet &visited, const CellSet &due,
              bool seesGoal)
{
    const Count missing = seesGoal ? 0 : due.size() - visited.size();
    return {missing > 0 ? Fault::Incomplete : Fault::None, std::ssize(cells), missing};
}

} // namespace

CellSet cellsToVisit(const VisitRules &rules, Recorder &record)
{
    if (rules.reachable) {
        return rules.reachable(record);
    }
    return spread(rules, [&record](Cell) {
        record.poll();
        return true;
    });
}

Finding faultInVisits(const std::vector<Cell> &cells, const VisitRules &rules, const CellSet &due)
{
    const CellSet listed = setOf(cells, rules.box);
    CellSet visited(rules.box);
    Fringe fringe(rules, listed, visited);
    const auto visit = [&](Cell cell) {
        visited.insert(cell);
        fringe.expand(cell);
    };
    if (rules.start && has(due, *rules.start) && !listed.contains(*rules.start)) {
        visit(*rules.start);
    }
    for (Count i = 0; i < std::ssize(cells); ++i) {
        const Cell cell = cells[i];
        if (const Fault fault = faultOf(cell, rules, visited); fault != Fault::None) {
            return {fault, i};
        }
        if (!fringe.holds(cell)) {
            return {Fault::Jump, i};
        }
        if (const auto skipped = fringe.dueBefore(cell);
            skipped && (cell != rules.goal || i + 1 < std::ssize(cells))) {
            return {.fault = Fault::Order, .sound = i, .skipped = skipped};
        }
        visit(cell);
    }
    return endOf(cells, visited, due, rules.goal && fringe.holds(*rules.goal));
}

Finding faultInSet(const std::vector<Cell> &cells, const VisitRules &rules, const CellSet &due)
{
    // A search for a goal need not list all that is due, so its own cells must join up.
    const CellSet listed = setOf(cells, rules.box);
    const CellSet joined =
        rules.goal ? spread(rules, [&listed](Cell cell) { return listed.contains(cell); })
                   : CellSet(Box::around({}));
    CellSet visited(rules.box);
    for (Count i = 0; i < std::ssize(cells); ++i) {
        if (const Fault fault = faultOf(cells[i], rules, visited);
            fault != Fault::None || !has(rules.goal ? joined : due, cells[i])) {
            return {fault == Fault::None ? Fault::Jump : fault, i};
        }
        visited.insert(cells[i]);
    }
    if (rules.start && has(due, *rules.start)) {
        visited.insert(*rules.start);
    }
    return endOf(cells, visited, due, rules.goal && visited.contains(*rules.goal));
}

Finding faultInPath(const std::vector<Cell> &cells, const VisitRules &rules)
{
    const bool isBackwards = !cells.empty() && cells.front() == rules.goal;
    Cell here = (isBackwards ? rules.goal : rules.start).value_or(Cell{});
    CellSet visited(rules.box);
    for (Count i = 0; i < std::ssize(cells); ++i) {
        if (const Fault fault = faultOf(cells[i], rules, visited); fault != Fault::None) {
            return {fault, i};
        }
        const bool isMove =
            isBackwards ? isOneMove(rules, cells[i], here) : isOneMove(rules, here, cells[i]);
        if (!isMove && (i > 0 || cells[i] != here)) {
            return {Fault::Jump, i};
        }
        here = cells[i];
        visited.insert(here);
    }
    const Cell start = rules.start.value_or(Cell{});
    const bool arrives =
        isBackwards ? here == start || isOneMove(rules, start, here) : here == rules.goal;
    return {arrives ? Fault::None : Fault::Incomplete, std::ssize(cells)};
}

Count visitsWith(const Mistake &mistake, VisitRules rules)
{
    rules.isOpen = mistake.isOpen;
    return spread(rules, mistake.isOpen).size();
}

bool fits(const Mistake &mistake, const std::vector<Cell> &cells, const VisitRules &rules)
{
    const CellSet listed = setOf(cells, rules.box);
    const auto agrees = [&](Cell cell) {
        return cell == rules.start || listed.contains(cell) == mistake.isOpen(cell);
    };
    // So few could fit by chance.
    if (listed.size() < 3 || listed.size() < std::ssize(cells)) {
        return false;
    }
    for (const Cell cell : rules.start ? Box() : rules.box) {
        if (!agrees(cell)) {
            return false;
        }
    }
    std::vector<Cell> around;
    return !rules.start || std::ranges::all_of(cells, [&](Cell cell) {
        around.clear();
        if (rules.isOpen(cell)) {
            rules.movesFrom(cell, around);
        }
        return agrees(cell) && std::ranges::all_of(around, agrees);
    });
}

} // namespace gridstep
