#include "core/lessons/minefield/field_puzzle.h"

#include "core/input/limits.h"
#include "core/lessons/minefield/fills.h"

#include <utility>

namespace gridstep::minefield {
namespace {

enum class Note : std::uint8_t { RightArea, Size };

/// The minefield as the searches show it.
class SearchPuzzle : public FieldPuzzle
{
public:
    SearchPuzzle(Setup given, const Rules &set, const Box &region)
        : FieldPuzzle(std::move(given), set, region),
          m_field(set, region),
          m_method(methodOf<MethodId>(setup()))
    {}

    TraceLayout layout() const override
    {
        return {method().events, m_field.box(), Count(Note::Size)};
    }
    Outcome solve(Recorder &record) const override;
    QString sentence(const Cursor &cursor) const override;
    void describe(const Cursor &cursor, Frame &frame) const override;
    std::optional<Question> question(const Cursor &cursor, const Step &next) const override;
    std::optional<VisitRules> visitRules() const override;

private:
    Region search(Recorder &record) const;
    bool isCutShort(const CellSet &reached) const;
    Picture pictureOf(const std::shared_ptr<const Region> &region) const;
    Count areaAt(const Cursor &cursor) const;
    QString closingSentence(const Cursor &cursor) const;
    QString scanlineSentence(const Cursor &cursor) const;
    bool usesQueue() const { return m_method == MethodId::Queue; }

    Minefield m_field;
    MethodId m_method;
};

Region SearchPuzzle::search(Recorder &record) const
{
    if (m_field.isMine(m_field.start())) {
        if (method().hasSteps() && !method().isFlawed) {
            record.step(Event::StartIsMine, m_field.start());
        }
        return {CellSet(m_field.box())};
    }
    switch (m_method) {
    case MethodId::Stack:
        return fillWithStack(m_field, record);
    case MethodId::Queue:
        return fillWithQueue(m_field, record);
    case MethodId::Scanline:
        return fillByRuns(m_field, record);
    default:
        return fillBitwise(m_field, record);
    }
}

Outcome SearchPuzzle::solve(Recorder &record) const
{
    const auto region = std::make_shared<const Region>(search(record));
    const CellSet &reached = region->cells;
    const Count area = reached.size();
    Outcome outcome{.answer = QString::number(area), .peakFrontier = region->peakFrontier};
    if (method().isFlawed) {
        outcome.correct =
            std::exchange(outcome.answer, QString::number(countSafe(m_field, record)));
        record.note(Note::RightArea, area);
        for (const Cell cell : record.isKeeping() ? m_field.edge() : Box{}) {
            if (!m_field.isMine(cell) && !reached.contains(cell)) {
                record.paint(cell, Role::Wrong);
            }
        }
    }
    if (method().hasSteps()) {
        record.step(Event::Done);
    }

    if (area == 0) {
        outcome.notices << startIsMine();
    }
    if (isCutShort(reached)) {
        outcome.notices << phrase(
            options().has("box")
                ? "The box cuts the region short: safe cells lie just outside it."
                : "The axis cuts the region short: safe cells lie just beyond it.");
    }
    if (record.wasCutShort()) {
        outcome.picture = pictureOf(region);
    }
    answerCell(outcome, [&](const QString &x, const QString &y) {
        if (stateByFormula(x, y, rules().limit) == CellState::Mine) {
            return CellState::Mine;
        }
        constexpr qsizetype MostDigits = 18;
        const Cell cell{x.toLongLong(), y.toLongLong()};
        const bool isNear =
            std::max(x.size(), y.size()) <= MostDigits && reached.box().contains(cell);
        return isNear && reached.contains(cell) ? CellState::Reachable : CellState::CutOff;
    });
    return outcome;
}

bool SearchPuzzle::isCutShort(const CellSet &reached) const
{
    const Box inside = m_field.box().grown(-1);
    const auto leaks = [&](Cell from, Cell way) {
        return reached.contains(from) && m_field.isOutside(from + way)
               && !m_field.isMine(from + way);
    };
    bool found = false;
    for (Coordinate x = inside.low.x; x <= inside.high.x; ++x) {
        found = found || leaks({x, inside.low.y}, {0, -1}) || leaks({x, inside.high.y}, {0, 1});
    }
    for (Coordinate y = inside.low.y; y <= inside.high.y; ++y) {
        found = found || leaks({inside.low.x, y}, {-1, 0}) || leaks({inside.high.x, y}, {1, 0});
    }
    return found;
}

Picture SearchPuzzle::pictureOf(const std::shared_ptr<const Region> &region) const
{
    Picture picture = board();
    picture.ground = groundOf([self = share(this), region,
                               island = method().isFlawed ? Role::Wrong : Role::Open](Cell cell) {
        const bool isNear = region->cells.box().contains(cell);
        if (isNear ? self->m_field.isMine(cell) : self->rules().isMine(cell)) {
            return Role::Hazard;
        }
        return isNear && region->cells.contains(cell) ? Role::Reached : island;
    });
    return picture;
}

Count SearchPuzzle::areaAt(const Cursor &cursor) const
{
    return m_method == MethodId::Scanline ? cursor.count(Event::Fill)
                                          : cursor.count(Event::Start, Event::Push, Event::Safe);
}

QString SearchPuzzle::closingSentence(const Cursor &cursor) const
{
    const Count area = areaAt(cursor);
    if (method().isFlawed) {
        const Count right = cursor.number(Note::RightArea);
        return area == right
                   ? phrase("It counts %1, which is right only because this box has no islands.",
                            area)
                   : phrase("It counts %1, but only %2 can be reached: the other %3 are islands "
                            "behind the mines.",
                            area, right, area - right);
    }
    if (area == 0) {
        return startIsMine();
    }
    return phrase(usesQueue() ? "The queue is empty, so the fill is done: %1 can be reached."
                              : "The stack is empty, so the fill is done: %1 can be reached.",
                  counted(area, "cell", "cells"));
}

QString SearchPuzzle::scanlineSentence(const Cursor &cursor) const
{
    const QString cell = name(cursor.cell());
    switch (cursor.event<Event>()) {
    case Event::Start:
        return phrase("The first seed is the start, %1.", cell);
    case Event::Take:
        return phrase("Take the seed %1: its whole run will be filled at once.", cell);
    case Event::AlreadyMarked:
        return phrase("The run of %1 was filled from another seed, so drop this one.", cell);
    case Event::Slide:
        return phrase("%1 is open too, so slide left towards the start of the run.", cell);
    case Event::Fill:
        return phrase("Mark %1, the next cell of the run: the area is now %2.", cell,
                      areaAt(cursor));
    case Event::Push:
        return phrase("An open run begins at %1, so it gets one seed.", cell);
    case Event::Peek:
        return phrase("No new open run begins at %1, so it needs no seed.", cell);
    case Event::Outside:
        return phrase("The run ends: %1 is outside the edge.", cell);
    default:
        return phrase("The run ends. %1", whyMine(cursor.cell()));
    }
}

QString SearchPuzzle::sentence(const Cursor &cursor) const
{
    const auto event = cursor.event<Event>();
    if (event == Event::Done) {
        return closingSentence(cursor);
    }
    if (event == Event::StartIsMine) {
        return startIsMine();
    }
    if (m_method == MethodId::Scanline) {
        return scanlineSentence(cursor);
    }

    const QString cell = name(cursor.cell());
    const QString frontier = usesQueue() ? phrase("queue") : phrase("stack");
    switch (event) {
    case Event::Start:
        return phrase("Start at %1: mark it, count it and put it in the %2.", cell, frontier);
    case Event::Take:
        return phrase(usesQueue() ? "Take %1 from the front of the queue: it has waited longest."
                                  : "Take %1 from the top of the stack: it went in last.",
                      cell);
    case Event::AlreadyMarked:
        return phrase("%1 is marked already, so it is not counted twice.", cell);
    case Event::Outside:
        return phrase("%1 is outside the edge, so the walker cannot go there.", cell);
    case Event::Push:
        return phrase("%1 is safe, as its digits add up to %2: mark it and put it in the %3.", cell,
                      digitSum(cursor.cell()), frontier);
    case Event::Safe:
        return phrase("%1 is safe, as its digits add up to %2: count it, with no thought of how to "
                      "get there.",
                      cell, digitSum(cursor.cell()));
    default:
        return whyMine(cursor.cell());
    }
}

void SearchPuzzle::describe(const Cursor &cursor, Frame &frame) const
{
    const auto event = cursor.event<Event>();
    const bool isOver = event == Event::Done;
    frame.tally = {method().isFlawed ? phrase("counted") : phrase("reached"),
                   grouped(areaAt(cursor))};
    if (event == Event::Mine || event == Event::StartIsMine || event == Event::Safe
        || event == Event::Push) {
        frame.picture.callout = sumBeside(cursor.cell());
    }
    if (method().isFlawed) {
        frame.variables = {{"cell", isOver ? QString() : name(cursor.cell())},
                           {"area", frame.tally.value}};
        return;
    }

    const Step here = cursor.latest(Event::Take, Event::Slide, Event::Fill);
    const bool hasHere = here.index >= 0 && !isOver;
    if (hasHere) {
        frame.picture.spots.push_back({cursor.cellOf(here), Role::Current});
    }
    frame.variables = {
        {"here", hasHere ? name(cursor.cellOf(here)) : QString()},
        {"next", hasHere && here.index < cursor.index() ? name(cursor.cell()) : QString()},
        {"area", frame.tally.value}};
    frame.structure = waitingCells(cursor, !usesQueue(), frame.picture.axes);
}

std::optional<Question> SearchPuzzle::question(const Cursor &cursor, const Step &next) const
{
    const Cell cell = cursor.cellOf(next);
    if (Event(next.event) == Event::Take) {
        if (cursor.frontier() < 2) {
            return std::nullopt;
        }
        return Question{.prompt = phrase("Which cell is taken next? Click it."),
                        .reason = phrase(
                            usesQueue() ? "A queue gives back the cell that has waited longest, %1."
                                        : "A stack gives back the cell that went in last, %1.",
                            name(cell)),
                        .cells = {cell}};
    }
    if (cursor.marks().at(cell) != Role::None) {
        return std::nullopt;
    }
    return Question{.kind = Question::Kind::YesNo,
                    .prompt = phrase("Is %1 a mine? The limit is %2.", name(cell), rules().limit),
                    .reason = phrase("Its digits: %1.", sumBeside(cell).simplified()),
                    .value = rules().isMine(cell) ? "yes" : "no",
                    .spots = {{cell, Role::Guess}}};
}

std::optional<VisitRules> SearchPuzzle::visitRules() const
{
    const auto self = share(this);
    VisitRules visits{.box = m_field.box(), .start = m_field.start(), .nearestFirst = usesQueue()};
    visits.isOpen = [self](Cell cell) {
        return !self->m_field.isOutside(cell) && !self->m_field.isMine(cell);
    };
    visits.whyBlocked = [rules = rules()](Cell cell) {
        if (rules.edge && !rules.edge->contains(cell)) {
            return phrase("is outside the edge");
        }
        return rules.isMine(cell) ? phrase("is a mine: its digits add up to %1", digitSum(cell))
                                  : QString();
    };
    visits.movesFrom = [isOpen = visits.isOpen](Cell cell, std::vector<Cell> &out) {
        const auto around = neighbours(cell);
        out.clear();
        std::copy_if(around.begin(), around.end(), std::back_inserter(out), std::cref(isOpen));
    };
    visits.reachable = [self](Recorder &record) {
        const Minefield &field = self->m_field;
        return field.isMine(field.start()) ? CellSet(field.box())
                                           : fillBitwise(field, record).cells;
    };
    return visits;
}

/// The whole of the edge, which count-safe scans whatever can be reached.
Result<Box> scannedBox(const Rules &rules)
{
    if (!rules.edge) {
        return Error{
            phrase("count-safe needs an axis or a box: the whole plane has no end of safe cells")};
    }
    const Box &edge = *rules.edge;
    if (std::max(edge.width(), edge.height()) > limits::LongestSide
        || edge.area() > limits::SearchCells) {
        return Error{phrase(
            "count-safe looks at every cell, and takes %1 at most; set a smaller axis or box",
            limits::SearchCells)};
    }
    return edge;
}

} // namespace

Result<PuzzlePtr> searchPuzzle(Setup setup, const Rules &rules)
{
    const auto region = setup.method->isFlawed ? scannedBox(rules) : enclosure(rules);
    if (!region) {
        return region.error();
    }
    return PuzzlePtr(std::make_shared<SearchPuzzle>(std::move(setup), rules, *region));
}

} // namespace gridstep::minefield
