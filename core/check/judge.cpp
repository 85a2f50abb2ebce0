#include "core/check/judge.h"

namespace gridstep {
namespace {

/// One way of taking a log's numbers for cells.
struct Reading
{
    const std::vector<Visit> *visits = nullptr;
    bool isOfArray = false;
    bool swaps = false;
    Cell offset;

    bool isSlip() const { return swaps || offset != Cell{}; }
};

class Judge
{
public:
    Judge(const Standard &standard, const CellSet &due)
        : m_standard(standard), m_rules(standard.rules), m_kind(standard.form.kind), m_due(due)
    {
        m_axes.arrayStart.reset();
    }

    /// By the reading that gets furthest. A slip that explains everything is still a fault, so it
    /// is only named.
    Report judge(const Visits &log) const
    {
        std::optional<Report> fair;
        std::optional<Report> best;
        for (const Reading &reading : readingsOf(log)) {
            Report report = reportOn(reading);
            // A cell or two further could be chance.
            const auto isBetterThan = [&report](const std::optional<Report> &other) {
                return !other
                       || (other->fault != Fault::None
                           && (report.fault == Fault::None || report.sound > other->sound + 2));
            };
            fair = !reading.isSlip() && isBetterThan(fair) ? report : fair;
            best = isBetterThan(best) ? report : best;
            if (best->fault == Fault::None) {
                break;
            }
        }
        // Cells that make sense as they are written, if only as another kind of log, had no slip.
        const bool isOtherKind = fair && best && best->fault != Fault::None
                                 && (passesAs("path", fair->cells) || passesAs("set", fair->cells));
        Report report = (isOtherKind ? fair : best).value_or(Report{});
        if (fair && fair->fault != Fault::None && report.fault == Fault::None) {
            fair->hint = report.hint;
            fair->mistake = report.mistake;
            report = *fair;
        } else if (report.fault != Fault::None) {
            addMistake(report);
        }
        findMissed(report);
        report.checked = checksOf();
        report.finding = (sentenceFor(report) + u' ' + report.hint).trimmed();
        report.message =
            QStringList{report.finding,
                        phrase("Checked on %1 for %2.", m_standard.problem, listed(report.checked))}
                .join(u' ');
        return report;
    }

private:
    std::vector<Reading> readingsOf(const Visits &log) const
    {
        std::vector<Reading> readings{{&log.all}};
        if (!log.lastList.empty() && !m_kind.isEmpty()) {
            readings.insert(readings.begin(), {&log.lastList});
        }
        if (m_standard.axes.arrayStart) {
            readings.push_back({&log.all, true});
        }
        for (const bool swaps : {false, true}) {
            const std::vector<Cell> cells =
                cellsOf({.visits = readings.front().visits, .swaps = swaps});
            if (swaps) {
                readings.push_back({.visits = readings.front().visits, .swaps = true});
            }
            const Cell offset =
                m_rules.start && !cells.empty() ? cells.front() - *m_rules.start : Cell{1, 1};
            if (offset != Cell{} && (m_kind != "set" || !m_rules.start)) {
                readings.push_back({readings.front().visits, false, swaps, offset});
            }
        }
        return readings;
    }

    std::vector<Cell> cellsOf(const Reading &reading) const
    {
        const bool isRowFirst = m_axes.isRowFirst(m_standard.form.cells);
        std::vector<Cell> cells;
        for (const Visit &visit : *reading.visits) {
            const bool turns = visit.isRowFirst.value_or(isRowFirst) != reading.swaps;
            cells.push_back(reading.isOfArray ? m_standard.axes.cellFrom(visit.first, visit.second)
                                              : (turns ? Cell{visit.second, visit.first}
                                                       : Cell{visit.first, visit.second})
                                                    - reading.offset);
        }
        return cells;
    }

    Finding faultIn(const std::vector<Cell> &cells, const QString &kind) const
    {
        if (kind == "path") {
            return faultInPath(cells, m_rules);
        }
        return kind == "set" ? faultInSet(cells, m_rules, m_due)
                             : faultInVisits(cells, m_rules, m_due);
    }

    bool passesAs(const QString &kind, const std::vector<Cell> &cells) const
    {
        return kind != m_kind && (kind != "path" || m_rules.goal)
               && faultIn(cells, kind).fault == Fault::None;
    }

    Report reportOn(const Reading &reading) const
    {
        const std::vector<Cell> cells = cellsOf(reading);
        Report report{faultIn(cells, m_kind), *reading.visits, cells};
        QStringList slips;
        if (reading.swaps) {
            slips << (m_axes.rowFirst ? phrase("row and column swapped")
                                      : phrase("x and y swapped"));
            report.mistake = "swapped";
        }
        if (reading.offset != Cell{}) {
            slips << phrase("an array offset of %1 taken off", m_axes.nameOf(reading.offset));
        }
        if (reading.isOfArray) {
            report.hint = phrase("The numbers were read as array indices.");
        } else if (reading.isSlip()) {
            report.hint =
                report.fault == Fault::None
                    ? phrase("The cells would pass with %1.", listed(slips))
                    : phrase("That is with %1, which gets further than the cells as written.",
                             listed(slips));
        }
        return report;
    }

    void addMistake(Report &report) const
    {
        const auto name = [&report](const QString &mistake, const QString &advice) {
            report.mistake = mistake.isEmpty() ? report.mistake : mistake;
            report.hint = (report.hint + u' ' + advice).trimmed();
        };
        const std::vector<Cell> &cells = report.cells;
        for (const Mistake &mistake : m_standard.mistakes) {
            if (mistake.isOpen && fits(mistake, cells, m_rules)) {
                name(mistake.id, mistake.advice);
                return;
            }
        }
        if (report.fault == Fault::Repeat && m_kind.isEmpty() && m_rules.start
            && passesWithoutRepeats(cells)) {
            name(markingLate().id,
                 phrase("But for its repeats it passes. %1", markingLate().advice));
        } else if (const QString why = report.fault == Fault::Order && m_rules.costOf
                                           ? whyOutOfOrder(cells)
                                           : QString();
                   !why.isEmpty()) {
            name({}, why);
        } else if (passesAs("path", cells)) {
            name({}, phrase("The cells would pass as a path."));

        } else if (m_kind.isEmpty() && report.fault == Fault::Jump && passesAs("set", cells)) {
            name({}, phrase("The cells would pass as a set, in any order."));
        }
    }

    bool passesWithoutRepeats(const std::vector<Cell> &cells) const
    {
        CellSet seen(m_rules.box);
        std::vector<Cell> once;
        for (const Cell cell : cells) {
            if (!m_rules.box.contains(cell)) {
                return false;
            }
            if (!seen.contains(cell)) {
                seen.insert(cell);
                once.push_back(cell);
            }
        }
        return once.size() + 2 <= cells.size() && faultIn(once, m_kind).fault == Fault::None;
    }

    QString whyOutOfOrder(const std::vector<Cell> &cells) const
    {
        for (const int cost : {0, 1}) {
            VisitRules flawed = m_rules;
            flawed.costOf = [cost](Cell, Cell) { return cost; };
            // With neither costs nor a guess, any order would fit.
            const bool ranks = cost > 0 || m_rules.guessFrom(m_rules.start.value_or(Cell{})) > 0;
            if (ranks && faultInVisits(cells, flawed, m_due).fault == Fault::None) {
                return cost == 0
                           ? phrase("The order is that of h alone: add g, the cost so far.")
                           : phrase("The order is that of a search in which every move costs 1.");
            }
        }
        return {};
    }

    void findMissed(Report &report) const
    {
        constexpr std::size_t MostNamed = 5;
        if (report.fault != Fault::Incomplete || m_kind == "path") {
            return;
        }
        CellSet known(m_rules.box);
        std::vector<Cell> edge = report.cells;
        edge.insert(edge.end(), m_rules.start ? 1 : 0, m_rules.start.value_or(Cell{}));
        std::ranges::for_each(edge, [&known](Cell cell) { known.insert(cell); });
        const auto note = [&](Cell cell) {
            if (report.missed.size() < MostNamed && !known.contains(cell) && m_rules.isOpen(cell)) {
                known.insert(cell);
                report.missed.push_back(cell);
            }
        };
        // Where a walk stops short, the cells just past it tell the most.
        for (const Cell cell : m_rules.start ? Box() : m_rules.box) {
            note(cell);
        }
        std::vector<Cell> around;
        for (const Cell cell : m_rules.start ? edge : std::vector<Cell>()) {
            m_rules.movesFrom(cell, around);
            std::ranges::for_each(around, note);
        }
    }

    QStringList checksOf() const
    {
        QStringList checks{phrase("barred cells"), phrase("repeats")};
        if (m_kind == "path") {
            return checks << phrase("single moves") << phrase("both ends (but not the cost)");
        }
        if (m_rules.start) {
            checks << (m_kind == "set" ? phrase("cells out of reach") : phrase("jumps"));
        }
        if (m_kind.isEmpty() && (m_rules.nearestFirst || m_rules.costOf)) {
            checks << phrase("order");
        }
        return checks << (m_rules.goal && m_due.contains(*m_rules.goal) ? phrase("finding the goal")
                                                                        : phrase("missed cells"));
    }

    QString sentenceFor(const Report &report) const
    {
        if (report.fault == Fault::None) {
            return plural("No fault in %n cells.", "No fault in %n cell.", report.sound);
        }
        if (report.fault == Fault::Incomplete) {
            return whatIsMissed(report);
        }
        const Cell cell = report.cells[report.sound];
        const QString name = m_axes.nameOf(cell);
        const QString line = QString::number(report.visits[report.sound].line);
        switch (report.fault) {
        case Fault::Blocked:
            return phrase("Line %1: %2", line, m_rules.whyBlocked(cell, name));
        case Fault::Repeat:
            return phrase(
                "Line %1: %2 was visited already, on line %3.", line, name,
                QString::number(
                    report.visits[std::ranges::find(report.cells, cell) - report.cells.begin()]
                        .line));
        case Fault::Order:
            return m_rules.nearestFirst
                       ? phrase("Line %1: %2 comes before %3, which is nearer the start.", line,
                                name, m_axes.nameOf(report.skipped.value_or(cell)))
                       : phrase("Line %1: %2 comes before %3, which the method would take first.",
                                line, name, m_axes.nameOf(report.skipped.value_or(cell)));
        default:
            break;
        }
        if (m_kind == "set") {
            return phrase("Line %1: %2 is not joined to the start.", line, name);
        }
        if (report.sound == 0) {
            return phrase("Line %1: %2 is not the start, %3, which must come first.", line, name,
                          m_axes.nameOf(m_rules.start.value_or(Cell{})));
        }
        return m_kind == "path"
                   ? phrase("Line %1: %2 is not one move from the cell before it.", line, name)
                   : phrase("Line %1: %2 is one move from no earlier cell.", line, name);
    }

    QString whatIsMissed(const Report &report) const
    {
        const QString visited = plural("%n cells", "%n cell", report.sound);
        QStringList names;
        for (const Cell cell : report.missed) {
            names << m_axes.nameOf(cell);
        }
        if (m_kind == "path") {
            return phrase("The path stops after %1, short of its end.", visited);
        }
        return m_rules.goal && m_due.contains(*m_rules.goal)
                   ? phrase("The run stops after %1, short of the goal. It could go on to %2.",
                            visited, listed(names))
                   : plural("The run stops after %1, with %n cells missed, such as %2.",
                            "The run stops after %1, with %n cell missed: %2.", report.missing,
                            visited, listed(names));
    }

    const Standard &m_standard;
    const VisitRules &m_rules;
    const QString &m_kind;
    const CellSet &m_due;
    Axes m_axes = m_standard.axes;
};

} // namespace

Report judgeVisits(const Visits &visits, const Standard &standard, Recorder &record)
{
    const auto due = std::make_shared<const CellSet>(cellsToVisit(standard.rules, record));
    Report report = Judge(standard, *due).judge(visits);
    report.due = due;
    return report;
}

} // namespace gridstep
