#include "core/check/visits_puzzle.h"

#include "core/check/judge.h"
#include "core/input/files.h"

#include <mutex>

namespace gridstep {
namespace {

/// The last step, by its `Fault`.
constexpr std::array<StepTag, 6> Endings{"ok", "blocked", "repeat", "jump", "order", "incomplete"};

/// A few missed cells are marks, which show from afar. More than can be drawn as dots show anyway,
/// and as marks they could take gigabytes.
constexpr Count MostMarked = 200'000;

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
    Check(Standard standard, Visits visits, GroundPtr ground)
        : m_standard(std::move(standard)), m_visits(std::move(visits)), m_ground(std::move(ground))
    {
        m_axes.arrayStart.reset();
    }

    Outcome solve(Recorder &record)
    {
        Recorder aside = record.aside();
        const auto report =
            std::make_shared<const Report>(judgeVisits(m_visits, m_standard, aside));
        keep(report);
        recordVisits(*report, record);
        record.step(Endings[int(report->fault)]);

        QJsonObject fields{{"verdict", report->verdict()},
                           {"message", report->message},
                           {"checked", QJsonArray::fromStringList(report->checked)},
                           {"visited", qint64(report->sound)},
                           {"skipped", qint64(m_visits.skipped)}};
        if (report->sound < std::ssize(report->visits)) {
            fields["line"] = qint64(report->visits[report->sound].line);
        }
        if (report->fault == Fault::Incomplete) {
            fields["missing"] = qint64(report->missing);
            fields["missed"] = toJson(report->missed, m_axes);
        }
        for (const auto &[field, text] :
             {std::pair("hint", report->hint), {"mistake", report->mistake}}) {
            if (!text.isEmpty()) {
                fields[field] = text;
            }
        }
        return {.answer = report->verdict(),
                .details = {report->message.mid(report->finding.size()).trimmed()},
                .foundFault = report->fault != Fault::None,
                .fields = [fields] { return fields; }};
    }

    QString closingWords() const { return kept()->finding; }

    QString sayVisit(const Moment &now) const
    {
        return phrase("Line %1: the program visits %2.",
                      QString::number(kept()->visits[now.index()].line), m_axes.nameOf(now.cell()));
    }

    void show(const Moment &now, Frame &frame) const
    {
        const std::shared_ptr<const Report> report = kept();
        frame.tally = {phrase("visited"), grouped(now.countOf("visit"))};
        if (now.index() >= std::ssize(report->visits)) {
            frame.picture.ground =
                report->missing > MostMarked ? withMissed(m_ground, report->due) : m_ground;
            return;
        }
        const Cell cell = report->cells[now.index()];
        frame.variables = {{"line", QString::number(report->visits[now.index()].line)},
                           {"cell", m_axes.nameOf(cell)}};
        if (WholePlane.contains(cell)) {
            frame.picture.focus = cell;
            frame.picture.spots.push_back({cell, now.is("visit") ? Role::Current : Role::Wrong});
        }
        if (report->skipped && !now.is("visit")) {
            frame.picture.spots.push_back({*report->skipped, Role::Missed});
        }
    }

private:
    void recordVisits(const Report &report, Recorder &record) const
    {
        const VisitRules &rules = m_standard.rules;
        CellSet visited(rules.box);
        for (const Cell cell : std::span(report.cells).first(report.sound)) {
            record.step("visit", cell);
            visited.insert(cell);
        }
        const bool marks = report.missing > 0 && report.missing <= MostMarked && record.isKeeping();
        for (const Cell cell : marks ? rules.box.intersected(report.due->box()) : Box()) {
            if (report.due->contains(cell) && !visited.contains(cell) && cell != rules.start) {
                record.paint(cell, Role::Missed);
            }
        }
    }

    void keep(std::shared_ptr<const Report> report)
    {
        const std::scoped_lock lock(m_mutex);
        m_report = std::move(report);
    }

    std::shared_ptr<const Report> kept() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_report;
    }

    Standard m_standard;
    Visits m_visits;
    Axes m_axes = m_standard.axes;
    GroundPtr m_ground;

    // A run sets it before its first step.
    mutable std::mutex m_mutex;
    std::shared_ptr<const Report> m_report;
};

/// "maze (8 × 14, moves 8, Dijkstra)"
QString wordsFor(const Puzzle &puzzle)
{
    const Scene &scene = puzzle.scene();
    QStringList parts;
    if (scene.input) {
        parts << scene.input->name.section(u'/', -1);
    }
    parts << puzzle.setup().summary;
    for (const Option &option : puzzle.lesson().options) {
        const QString value = scene.options.text(option.id);
        if (!value.isEmpty() && !option.onlyChangesView
            && !puzzle.setup().summary.contains(option.label)) {
            parts << option.id + (u' ' + value.left(20));
        }
    }
    parts << (scene.methods.isEmpty() ? phrase("any method") : puzzle.method().label);
    return phrase("%1 (%2)", puzzle.lesson().name(), parts.join(", "));
}

std::optional<VisitRules> rulesOf(const Puzzle &puzzle)
{
    // Order is checked only against a method that the scene names.
    return puzzle.problem()->visitRules(puzzle.scene().methods.value(0));
}

bool hasNothingToVisit(const VisitRules &rules)
{
    for (const Cell cell : rules.start ? Box::around(*rules.start) : rules.box) {
        if (rules.isOpen(cell)) {
            return false;
        }
    }
    return true;
}

} // namespace

Failure checkCanBeVisited(const Puzzle &puzzle)
{
    if (!rulesOf(puzzle)) {
        return Error{phrase("a student's log cannot be checked against %1 with the method %2",
                            puzzle.lesson().name(), puzzle.method().id)};
    }
    if (puzzle.scene().log.kind == "path" && !rulesOf(puzzle).value_or(VisitRules{}).goal
        && !puzzle.setup().unfinished) {
        return Error{phrase("a path needs a goal, and %1 has none", puzzle.lesson().name())};
    }
    return puzzle.setup().unfinished;
}

Result<PuzzlePtr> playVisits(const PuzzlePtr &puzzle, const Input &log)
{
    static const Method method{"visits", phrase("A student's program")};
    if (const Failure failure = checkCanBeVisited(*puzzle)) {
        return *failure;
    }
    const VisitRules rules = rulesOf(*puzzle).value_or(VisitRules{});
    auto visits = readVisits(log.text);
    if (!visits && !hasNothingToVisit(rules)) {
        return visits.error().in(log.name);
    }
    visits = visits ? std::move(visits) : Visits();

    Script script{.legend = {{Role::Current, phrase("this line")},
                             {Role::Done, phrase("visited")},
                             {Role::Wrong, phrase("first fault")},
                             {Role::Missed, phrase("missed")}},
                  .box = rules.box,
                  .board = puzzle->board()};
    if (visits->skipped > 0) {
        script.notices << plural("Passed over %n lines with no cell.",
                                 "Passed over %n line with no cell.", visits->skipped);
    }
    const auto check =
        std::make_shared<Check>(Standard{rules, puzzle->board().axes, puzzle->scene().log,
                                         wordsFor(*puzzle), puzzle->problem()->mistakes()},
                                std::move(*visits), puzzle->board().ground);
    script.solve = std::bind_front(&Check::solve, check);
    script.listing = Listing::of(*readTextFile(":/check/visits.py"));
    script.show = std::bind_front(&Check::show, check);
    script.steps = {
        {"visit", Level::Cell, Paints{Role::Done}, Say(std::bind_front(&Check::sayVisit, check))}};
    for (const StepTag &ending : Endings) {
        script.steps.emplace_back(ending, Milestone,
                                  [check](const Moment &) { return check->closingWords(); });
    }
    return PuzzlePtr(std::make_shared<Puzzle>(puzzle->problem(), method, std::move(script)));
}

} // namespace gridstep
