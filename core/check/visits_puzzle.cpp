#include "core/check/visits_puzzle.h"

#include "core/check/judge.h"
#include "core/text/phrase.h"

#include <mutex>

namespace gridstep {
namespace {

/// The events are the faults, in their order, and then the end of a right run.
constexpr int RightRun = int(Fault::Incomplete) + 1;

const Method &checking()
{
    const auto ending = [](std::string_view name, int line) {
        return EventKind{
            .name = name, .line = line, .level = Level::Phase, .subject = Subject::None};
    };
    static const Method method{
        .id = "visits",
        .label = phrase("A student's program"),
        .listing = {"for each cell in the log:", "  if it is blocked: stop",
                    "  if it came before: stop", "  if it is beside none: stop",
                    "  if a nearer one waits: stop", "  mark it", "if cells were missed: stop",
                    "return ok"},
        .events = {{.name = "visit", .line = 6, .level = Level::Cell, .paints = Role::Reached},
                   ending("blocked", 2),
                   ending("repeat", 3),
                   ending("jump", 4),
                   ending("order", 5),
                   ending("incomplete", 7),
                   ending("ok", 8)},
        .legend = {{Role::Current, phrase("this line")},
                   {Role::Reached, phrase("visited")},
                   {Role::Wrong, phrase("first fault")},
                   {Role::Missed, phrase("missed")}}};
    return method;
}

/// A ground on which every cell of a set is missed. The marks of the visited ones cover it.
class MissedGround : public Ground
{
public:
    MissedGround(GroundPtr below, std::shared_ptr<const CellSet> due)
        : m_below(std::move(below)), m_due(std::move(due))
    {}

    RowReader rows(std::vector<Coordinate> columns) const override
    {
        return [this, below = m_below->rows(columns), columns](Coordinate y, Role *out) {
            below(y, out);
            for (const Coordinate x : columns) {
                if (m_due->box().contains({x, y}) && m_due->contains({x, y})) {
                    *out = Role::Missed;
                }
                ++out;
            }
        };
    }

private:
    GroundPtr m_below;
    std::shared_ptr<const CellSet> m_due;
};

class VisitsPuzzle : public Puzzle
{
public:
    VisitsPuzzle(Setup given, PuzzlePtr grid, VisitRules rules, Visits visits)
        : Puzzle(std::move(given)),
          m_grid(std::move(grid)),
          m_rules(std::move(rules)),
          m_visits(std::move(visits)),
          m_axes(m_grid->board().axes)
    {
        // A log is in the lesson's own coordinates, however the rulers read.
        m_axes.arrayStart.reset();
    }

    TraceLayout layout() const override { return {method().events, m_rules.box}; }
    Picture board() const override { return m_grid->board(); }
    bool grabs(const QString &brush, Cell cell) const override
    {
        return m_grid->grabs(brush, cell);
    }
    std::optional<Scene> edit(const Stroke &stroke) const override { return m_grid->edit(stroke); }

    Outcome solve(Recorder &record) const override
    {
        const Report report = judgeVisits(m_visits, m_rules, m_axes, record);
        {
            const std::scoped_lock lock(m_mutex);
            m_closingWords = (report.sentence + u' ' + report.hint).trimmed();
            if (report.dueCells) {
                m_closingGround = std::make_shared<MissedGround>(board().ground, report.dueCells);
            }
        }
        record.step(report.fault == Fault::None ? RightRun : int(report.fault));

        QJsonObject fields{{"verdict", report.verdict()},
                           {"message", closingWords()},
                           {"visited", qint64(report.sound)},
                           {"skipped", qint64(m_visits.skipped)}};
        if (report.sound < std::ssize(m_visits.all)) {
            fields["line"] = qint64(m_visits.all[report.sound].line);
        }
        if (report.fault == Fault::Incomplete) {
            fields["missing"] = qint64(report.missing);
        }
        if (!report.hint.isEmpty()) {
            fields["hint"] = report.hint;
        }
        return {.answer = report.verdict(),
                .foundFault = report.fault != Fault::None,
                .fields = [fields] { return fields; }};
    }

    QString sentence(const Cursor &cursor) const override
    {
        if (cursor.event<Fault>() != Fault::None) {
            return closingWords();
        }
        return phrase("Line %1: the program visits %2.",
                      QString::number(m_visits.all[cursor.index()].line),
                      m_axes.nameOf(cursor.cell()));
    }

    void describe(const Cursor &cursor, Frame &frame) const override
    {
        frame.tally = {phrase("visited"), grouped(cursor.count(Fault::None))};
        if (cursor.index() >= std::ssize(m_visits.all)) {
            const std::scoped_lock lock(m_mutex);
            frame.picture.ground = m_closingGround ? m_closingGround : frame.picture.ground;
            return;
        }
        const Visit &visit = m_visits.all[cursor.index()];
        const Cell cell = m_axes.cellFrom(visit.first, visit.second);
        frame.variables = {{"line", QString::number(visit.line)}, {"cell", m_axes.nameOf(cell)}};
        if (WholePlane.contains(cell)) {
            frame.picture.focus = cell;
            frame.picture.spots.push_back(
                {cell, cursor.event<Fault>() == Fault::None ? Role::Current : Role::Wrong});
        }
    }

private:
    QString closingWords() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_closingWords;
    }

    PuzzlePtr m_grid;
    VisitRules m_rules;
    Visits m_visits;
    Axes m_axes;
    // Written by the run before its last step, which is the only one that shows them.
    mutable std::mutex m_mutex;
    mutable QString m_closingWords;
    mutable GroundPtr m_closingGround;
};

} // namespace

Failure checkCanBeVisited(const Puzzle &puzzle)
{
    if (!puzzle.visitRules()) {
        return Error{phrase("a student's log cannot be checked against %1 with the method %2",
                            puzzle.lesson().id, puzzle.method().id)};
    }
    return puzzle.setup().unfinished;
}

Result<PuzzlePtr> playVisits(const PuzzlePtr &puzzle, const Input &log)
{
    if (const Failure failure = checkCanBeVisited(*puzzle)) {
        return *failure;
    }
    Setup setup = puzzle->setup();
    auto visits = readVisits(log.text);
    if (!visits) {
        return visits.error().in(log.name);
    }
    setup.method = &checking();
    if (visits->skipped > 0) {
        setup.notices << phrase("Passed over %1 with no cell.",
                                counted(visits->skipped, "line", "lines"));
    }
    return PuzzlePtr(std::make_shared<VisitsPuzzle>(
        std::move(setup), puzzle, puzzle->visitRules().value_or(VisitRules{}), std::move(*visits)));
}

} // namespace gridstep
