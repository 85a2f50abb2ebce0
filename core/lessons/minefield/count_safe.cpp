#include "core/lessons/minefield/field.h"

// The well-known mistake: it counts every safe cell inside the edge, reachable or not.

namespace gridstep::minefield {
namespace {

constexpr Value<Count> Area{"area"};

Outcome countEverySafeCell(const Field &field, Recorder &record)
{
    const Mines mines(field, *field.edge);
    Watched<Count> area(record, Area, 0);
    for (const Cell cell : *field.edge) {
        if (mines.isMine(cell)) {
            record.step("mine", cell);
        } else {
            area += 1;
            record.step("count", cell);
        }
    }

    // The last step shows the class which cells should not have been counted.
    CellSet reached = fillBitwise(field, *field.edge, record);
    for (const Cell cell : record.isKeeping() ? *field.edge : Box{}) {
        if (!mines.isMine(cell) && !reached.contains(cell)) {
            record.paint(cell, Role::Wrong);
        }
    }
    record.step("done");
    Outcome outcome = field.outcomeOf(std::move(reached), record, Role::Wrong);
    outcome.answer = QString::number(Count(area));
    return outcome;
}

QString verdict(const Moment &now)
{
    const Count right = now.rightAnswer().toLongLong();
    return now[Area] == right
               ? phrase("It counts %1, which is right only because this box has no islands.", right)
               : phrase("It counts %1, but only %2 can be reached: the other %3 are islands behind "
                        "the mines.",
                        now[Area], right, now[Area] - right);
}

void show(const Field &field, const Moment &now, Frame &frame)
{
    frame.tally = {phrase("counted"), grouped(now[Area])};
    if (!now.is("done")) {
        field.finish(now, frame);
    }
}

Result<Script> script(const Field &field)
{
    if (!field.edge) {
        return Error{
            phrase("count-safe needs an axis or a box: the whole plane has no end of safe cells")};
    }
    const Box &edge = *field.edge;
    if (std::max(edge.width(), edge.height()) > limits::LongestSide
        || edge.area() > limits::SearchCells) {
        return Error{phrase(
            "count-safe looks at every cell, and takes %1 at most; set a smaller axis or box",
            limits::SearchCells)};
    }
    Picture board = field.board();
    board.extent = edge;
    const auto pose = [&field](const Moment &now, const Step &next) {
        const Cell cell = now.cellOf(next);
        const QString why = now.tagOf(next).is("count")
                                ? phrase("It never asks whether the cell can be reached.")
                                : QString();
        return yesOrNo(phrase("Does this method count %1? The limit is %2.", now.name(cell),
                              field.limit),
                       now.tagOf(next).is("count"),
                       (field.sumAsReason(cell) + u' ' + why).trimmed(), {{cell, Role::Guess}})
            .tellingIf(field.isCloseCall(cell));
    };
    const Ask isItCounted{{"counted", "Is it counted?", 4}, pose};
    const StepKinds steps{
        {"mine", Level::Cell, Paints{Role::Mine}, isItCounted,
         [&](const Moment &now) { return field.whyMine(now.cell()); }},
        {"count", Level::Cell, Paints{Role::Done}, isItCounted,
         say("%1 is safe: count it, with no thought of how to get there.")},
        {"done", Milestone, verdict},
    };
    return Script{.solve = std::bind_front(countEverySafeCell, std::cref(field)),
                  .steps = steps,
                  .variables =
                      [&field](const Moment &now) {
                          return Variables{{"cell", now.pairAt("mine", "count")},
                                           {"limit", grouped(field.limit)}};
                      },
                  .show = std::bind_front(show, std::cref(field)),
                  .legend = {{Role::Done, phrase("counted")},
                             {Role::Wrong, phrase("island, wrongly counted")},
                             {Role::Ground, phrase("safe")},
                             {Role::Mine, phrase("mine")}},
                  .board = board,
                  .reaching = "count"};
}

} // namespace

Method countSafe()
{
    return {"count-safe",
            phrase("Count every safe cell"),
            script,
            "bitwise",
            phrase("Count only the cells that a walk from the start gets to."),
            {{Axis.id, "12"}}};
}

} // namespace gridstep::minefield
