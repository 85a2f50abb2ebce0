#include "core/check/visits_puzzle.h"

#include "core/check/judge.h"

#include <mutex>

namespace gridstep {
namespace {

/// The events are the faults, in their order, and then the end of a right run.
constexpr int RightRun = int(Fault::Incomplete) + 1;

constexpr const char *Code = R"(
for each cell in the log:
  if it is blocked: stop      @blocked
  if it came before: stop     @repeat
  if it is beside none: stop  @jump
  if a nearer one waits: stop @order
  mark it                     @visit
if cells were missed: stop    @incomplete
return ok                     @ok
)";

/// A ground on which every cell of a set is missed. The marks of the visited ones cover it.
GroundPtr withMissed(GroundPtr below, std::shared_ptr<const CellSet> due)
{
    return std::make_shared<Ground>(
        [below = std::move(below), due = std::move(due)](const std::vector<Coordinate> &columns) {
            return [&due, read = below->rows(columns), columns](Coordinate y, Role *out) {
                read(y, out);
                for (const Coordinate x : columns) {
                    if (due->box().contains({x, y}) && due->contains({x, y})) {
                        *out = Role::Missed;
                    }
                    ++out;
                }
            };
        });
}

/// One log, played against one set of rules.
class Check
{
public:
    Check(VisitRules rules, Visits visits, const Picture &board)
        : m_rules(std::move(rules)),
          m_visits(std::move(visits)),
          m_axes(board.axes),
          m_ground(board.ground)
    {
        // A log is in the lesson's own coordinates, however the rulers read.
        m_axes.arrayStart.reset();
    }

    Outcome solve(Recorder &record)
    {
        const Report report = judgeVisits(m_visits, m_rules, m_axes, record);
        {
            const std::scoped_lock lock(m_mutex);
            m_closingWords = (report.sentence + u' ' + report.hint).trimmed();
            m_closingGround = report.dueCells ? withMissed(m_ground, report.dueCells) : m_ground;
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

    QString closingWords() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_closingWords;
    }

    QString sayVisit(const Moment &now) const
    {
        return phrase("Line %1: the program visits %2.",
                      QString::number(m_visits.all[now.index()].line), m_axes.nameOf(now.cell()));
    }

    void show(const Moment &now, Frame &frame) const
    {
        frame.tally = {phrase("visited"), grouped(now.latest(Fault::None).index + 1)};
        if (now.index() >= std::ssize(m_visits.all)) {
            const std::scoped_lock lock(m_mutex);
            frame.picture.ground = m_closingGround;
            return;
        }
        const Visit &visit = m_visits.all[now.index()];
        const Cell cell = m_axes.cellFrom(visit.first, visit.second);
        frame.variables = {{"line", QString::number(visit.line)}, {"cell", m_axes.nameOf(cell)}};
        if (WholePlane.contains(cell)) {
            frame.picture.focus = cell;
            frame.picture.spots.push_back(
                {cell, now.is(Fault::None) ? Role::Current : Role::Wrong});
        }
    }

private:
    VisitRules m_rules;
    Visits m_visits;
    Axes m_axes;
    GroundPtr m_ground;
    // Written by the run before its last step, which is the only one that shows them.
    mutable std::mutex m_mutex;
    QString m_closingWords;
    GroundPtr m_closingGround;
};

std::optional<VisitRules> rulesOf(const Puzzle &puzzle)
{
    // Order is checked only against a method that was asked for by name.
    return puzzle.problem()->visitRules(puzzle.scene().methods.value(0));
}

} // namespace

Failure checkCanBeVisited(const Puzzle &puzzle)
{
    if (!rulesOf(puzzle)) {
        return Error{phrase("a student's log cannot be checked against %1 with the method %2",
                            puzzle.lesson().id, puzzle.method().id)};
    }
    return puzzle.setup().unfinished;
}

Result<PuzzlePtr> playVisits(const PuzzlePtr &puzzle, const Input &log)
{
    static const Method method{"visits", phrase("A student's program")};
    if (const Failure failure = checkCanBeVisited(*puzzle)) {
        return *failure;
    }
    auto visits = readVisits(log.text);
    if (!visits) {
        return visits.error().in(log.name);
    }
    const VisitRules rules = rulesOf(*puzzle).value_or(VisitRules{});
    Script script{.code = Code,
                  .legend = {{Role::Current, phrase("this line")},
                             {Role::Done, phrase("visited")},
                             {Role::Wrong, phrase("first fault")},
                             {Role::Missed, phrase("missed")}},
                  .box = rules.box,
                  .board = puzzle->board()};
    if (visits->skipped > 0) {
        script.notices << plural("Passed over %n lines with no cell.",
                                 "Passed over %n line with no cell.", visits->skipped);
    }
    const auto check = std::make_shared<Check>(rules, std::move(*visits), puzzle->board());
    script.solve = std::bind_front(&Check::solve, check);
    script.show = std::bind_front(&Check::show, check);
    script.steps = {{int(Fault::None), "visit", Level::Cell, Paints{Role::Done},
                     Say(std::bind_front(&Check::sayVisit, check))}};
    for (const char *ending : {"blocked", "repeat", "jump", "order", "incomplete", "ok"}) {
        script.steps.emplace_back(int(script.steps.size()), ending, Milestone,
                                  [check](const Moment &) { return check->closingWords(); });
    }
    return PuzzlePtr(std::make_shared<Puzzle>(puzzle->problem(), method, std::move(script)));
}

} // namespace gridstep
