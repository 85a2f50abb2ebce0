#include "core/check/judge.h"

#include "core/grid/cell_set.h"
#include "core/text/phrase.h"

#include <utility>

namespace gridstep {
namespace {

/// Calls `visit` with each cell that can be reached and its number of moves from the start, nearest
/// first, as far as `mostMoves`. Returns those cells.
template <class Visit>
CellSet spread(const VisitRules &rules, Cell start, Count mostMoves, Recorder &record, Visit visit)
{
    CellSet found(rules.box);
    std::vector<Cell> ring;
    std::vector<Cell> around;
    if (rules.isOpen(start)) {
        found.insert(start);
        ring.push_back(start);
    }
    for (Count moves = 0; moves <= mostMoves && !ring.empty(); ++moves) {
        record.poll();
        for (const Cell here : std::exchange(ring, {})) {
            visit(here, moves);
            rules.movesFrom(here, around);
            for (const Cell next : around) {
                if (moves < mostMoves && !found.contains(next)) {
                    found.insert(next);
                    ring.push_back(next);
                }
            }
        }
    }
    return found;
}

/// The cells that a whole run visits.
CellSet cellsToVisit(const VisitRules &rules, Recorder &record)
{
    if (rules.reachable) {
        return rules.reachable(record);
    }
    if (rules.start) {
        return spread(rules, *rules.start, rules.box.area(), record, [](Cell, Count) {});
    }
    CellSet open(rules.box);
    for (const Cell cell : rules.box) {
        if (rules.isOpen(cell)) {
            open.insert(cell);
        }
    }
    return open;
}

/// The cells that a whole run visits and, where order counts, how many moves away each is.
class Reach
{
public:
    /// A log of n cells cannot get n moves from the start without a jump, so distances are
    /// measured only that far. All other cells count as one ring beyond.
    Reach(const VisitRules &rules, Count logged, Recorder &record)
        : m_cells(std::make_shared<CellSet>(cellsToVisit(rules, record))),
          m_size(m_cells->size()),
          m_ringOf(rules.nearestFirst ? rules.box.area() : 0)
    {
        Count beyond = m_size;
        if (rules.nearestFirst && rules.start) {
            spread(rules, *rules.start, logged, record, [&](Cell cell, Count moves) {
                m_ringOf[rules.box.indexOf(cell)] = std::int32_t(moves + 1);
                m_rings.resize(moves + 1);
                ++m_rings[moves];
                --beyond;
            });
        }
        m_rings.push_back(beyond);
    }

    const std::shared_ptr<const CellSet> &cells() const { return m_cells; }
    bool contains(Cell cell) const
    {
        return m_cells->box().contains(cell) && m_cells->contains(cell);
    }
    Count size() const { return m_size; }
    Count movesTo(Cell cell) const
    {
        const Count ring = m_ringOf.size() == 0 ? 0 : m_ringOf[m_cells->box().indexOf(cell)];
        return (ring == 0 ? std::ssize(m_rings) : ring) - 1;
    }
    /// How many cells lie at each distance.
    const std::vector<Count> &rings() const { return m_rings; }

private:
    std::shared_ptr<const CellSet> m_cells;
    Count m_size;
    ZeroedArray<std::int32_t> m_ringOf; ///< From 1; 0 if it was not measured.
    std::vector<Count> m_rings;
};

/// How many cells at each distance must come before any that is further away. With a goal that is
/// all of them; without one, a cell that never comes makes the run incomplete, not out of order.
std::vector<Count> owedByDistance(const std::vector<Cell> &cells, const VisitRules &rules,
                                  const Reach &reach)
{
    if (rules.goal) {
        return reach.rings();
    }
    std::vector<Count> owed(reach.rings().size());
    CellSet listed(rules.box);
    for (const Cell cell : cells) {
        if (reach.contains(cell) && !listed.contains(cell)) {
            listed.insert(cell);
            ++owed[reach.movesTo(cell)];
        }
    }
    return owed;
}

Report firstFault(const std::vector<Cell> &cells, const VisitRules &rules, const Reach &reach,
                  CellSet &visited)
{
    CellSet beside(rules.box);
    if (rules.start) {
        beside.insert(*rules.start);
    }
    std::vector<Count> owed = owedByDistance(cells, rules, reach);
    Count nearest = 0;
    std::vector<Cell> around;
    for (Count i = 0; i < std::ssize(cells); ++i) {
        const Cell cell = cells[i];
        if (!rules.box.contains(cell) || !rules.isOpen(cell)) {
            return {rules.whyBlocked(cell, {}).isEmpty() ? Fault::Jump : Fault::Blocked, i};
        }
        if (visited.contains(cell)) {
            return {Fault::Repeat, i};
        }
        if (rules.start && !beside.contains(cell)) {
            return {Fault::Jump, i};
        }
        while (nearest < reach.movesTo(cell) && owed[nearest] == 0) {
            ++nearest;
        }
        if (reach.movesTo(cell) > nearest) {
            return {Fault::Order, i};
        }

        --owed[reach.movesTo(cell)];
        visited.insert(cell);
        if (rules.start) {
            rules.movesFrom(cell, around);
        }
        for (const Cell next : around) {
            beside.insert(next);
        }
    }
    const Count missing =
        rules.goal && visited.contains(*rules.goal) ? 0 : reach.size() - std::ssize(cells);
    return {missing > 0 ? Fault::Incomplete : Fault::None, std::ssize(cells), missing};
}

QString hintFor(const std::vector<Cell> &cells, const VisitRules &rules, const Reach &reach,
                const Axes &axes)
{
    for (const bool shifts : {false, true}) {
        for (const bool swaps : {!shifts, shifts}) {
            const auto turned = [swaps](Cell cell) { return swaps ? Cell{cell.y, cell.x} : cell; };
            const Cell offset =
                shifts ? (rules.start ? turned(cells.front()) - *rules.start : Cell{1, 1}) : Cell{};
            if (offset == Cell{} && (shifts || !swaps)) {
                continue;
            }
            std::vector<Cell> mended(cells.size());
            std::transform(cells.begin(), cells.end(), mended.begin(),
                           [&](Cell cell) { return turned(cell) - offset; });
            if (CellSet visited(rules.box);
                firstFault(mended, rules, reach, visited).fault != Fault::None) {
                continue;
            }
            QStringList slips;
            if (swaps) {
                slips << (axes.rowFirst ? phrase("row and column swapped")
                                        : phrase("x and y swapped"));
            }
            if (shifts) {
                slips << phrase("an array offset of %1 taken off", axes.nameOf(offset));
            }
            return phrase("The cells would pass with %1.", listed(slips));
        }
    }
    return {};
}

QString sentenceFor(const Report &report, const Visits &visits, const std::vector<Cell> &cells,
                    const VisitRules &rules, const Axes &axes)
{
    if (report.fault == Fault::None) {
        return plural("The run is right and complete: %n cells.",
                      "The run is right and complete: %n cell.", report.sound);
    }
    if (report.fault == Fault::Incomplete) {
        const QString visited = plural("%n cells", "%n cell", report.sound);
        return rules.goal
                   ? plural("The run stops after %1, short of the goal: %n cells not visited.",
                            "The run stops after %1, short of the goal: %n cell not visited.",
                            report.missing, visited)
                   : plural("The run stops after %1, with %n cells missed.",
                            "The run stops after %1, with %n cell missed.", report.missing,
                            visited);
    }

    const Cell cell = cells[report.sound];
    const QString name = axes.nameOf(cell);
    const QString line = QString::number(visits.all[report.sound].line);
    if (report.fault == Fault::Blocked) {
        return phrase("Line %1: %2", line, rules.whyBlocked(cell, name));
    }
    if (report.fault == Fault::Repeat) {
        const Visit &first = visits.all[std::ranges::find(cells, cell) - cells.begin()];
        return phrase("Line %1: %2 was visited already, on line %3.", line, name,
                      QString::number(first.line));
    }
    if (report.fault == Fault::Order) {
        return phrase("Line %1: %2 comes before a cell that is nearer the start, which a queue "
                      "would take first.",
                      line, name);
    }
    return report.sound == 0 ? phrase("Line %1: %2 is not the start, %3, which must come first.",
                                      line, name, axes.nameOf(rules.start.value_or(Cell{})))
                             : phrase("Line %1: %2 is one move from no earlier cell.", line, name);
}

} // namespace

Report judgeVisits(const Visits &visits, const VisitRules &rules, const Axes &axes,
                   Recorder &record)
{
    std::vector<Cell> cells(visits.all.size());
    std::transform(
        visits.all.begin(), visits.all.end(), cells.begin(),
        [&axes](const Visit &visit) { return axes.cellFrom(visit.first, visit.second); });
    Recorder aside = record.aside();
    const Reach reach(rules, std::ssize(cells), aside);
    CellSet visited(rules.box);
    Report report = firstFault(cells, rules, reach, visited);
    report.sentence = sentenceFor(report, visits, cells, rules, axes);
    if (report.fault != Fault::None) {
        report.hint = hintFor(cells, rules, reach, axes);
    }

    for (Count i = 0; i < report.sound; ++i) {
        record.step(int(Fault::None), cells[i]);
    }
    if (report.fault != Fault::Incomplete || !record.isKeeping()) {
        return report;
    }

    // A few missed cells are marks, which show from afar. More than can be drawn as dots show
    // anyway, and as marks they could take gigabytes.
    constexpr Count MostMarked = 200'000;
    if (report.missing > MostMarked) {
        report.dueCells = reach.cells();
        return report;
    }
    for (const Cell cell : rules.box) {
        if (reach.contains(cell) && !visited.contains(cell)) {
            record.paint(cell, Role::Missed);
        }
    }
    return report;
}

} // namespace gridstep
