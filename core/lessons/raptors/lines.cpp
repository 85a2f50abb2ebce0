#include "core/lessons/raptors/board.h"

#include <set>

// Walks no ray at all.

namespace gridstep::raptors {
namespace {

constexpr List Marked{"marked"}; ///< The raptors whose lines are marked.

Outcome markLines(const Board &board, Recorder &record)
{
    ThreatLines lines(board.box());
    for (const Cell raptor : board.raptors()) {
        lines.add(raptor);
        record.add(Marked, raptor);
        record.step("raptor", raptor);
    }

    MarkedCells safe(record, Role::Good, SafeCount);
    for (const Cell square : board.box()) {
        if (square.x == 0) {
            record.step("row", square.y);
        }
        if (board.hasRaptor(square)) {
            continue;
        }
        if (lines.threaten(square)) {
            record.step("danger", square);
        } else {
            safe.insert(square);
            record.step("safe", square);
        }
    }
    record.step("done");
    return board.outcomeOf(safe.release());
}

Variables variables(const Moment &now)
{
    if (now.is("row", "done")) {
        return {{"r", now.is("row") ? grouped(now.item()) : QString()}, {"c"}};
    }
    const auto [c, r] = now.cell();
    return {
        {"r", grouped(r)}, {"c", grouped(c)}, {"r + c", grouped(r + c)}, {"r - c", grouped(r - c)}};
}

void show(const Board &board, const Moment &now, Frame &frame)
{
    constexpr Count MostDrawn = 40;
    board.show(now, frame, now.is("done"));
    const std::vector<Count> raptors = now.topOf(Marked, MostDrawn);
    for (const Count item : now.is("done") ? std::vector<Count>() : raptors) {
        const Cell raptor = now.cellOf(item);
        const bool isNew = now.hasJustAdded(Marked, item);
        for (const Direction way : AllDirections) {
            const Cell end =
                rayBetween(board, raptor, raptor + board.offset(way) * limits::GridSide, {})
                    .cells.back();
            frame.picture.rays.push_back({.cells = {raptor, end},
                                          .role = isNew ? Role::Wrong : Role::Ghost,
                                          .grows = isNew});
        }
    }
    if (now.is("row")) {
        frame.picture.bands.push_back({board.box().row(now.item()), Role::Current});
    }

    const auto linesOf = [](Cell cell) {
        return std::array{cell.y, cell.x, cell.y + cell.x, cell.y - cell.x};
    };
    const std::array names{"row", "col", "r+c", "r-c"};
    const auto here = now.trace().cellOf(now.step());
    Structure &marked = frame.structures.emplace_back(Structure{
        phrase("Marked lines"), plural("from %n raptors", "from %n raptor", now.sizeOf(Marked))});
    for (int kind = 0; kind < 4; ++kind) {
        std::set<Coordinate> lines;
        for (const Count item : now.topOf(Marked, Structure::MostChips / 4)) {
            lines.insert(linesOf(now.cellOf(item))[kind]);
        }
        for (const Coordinate line : lines) {
            marked.chips.push_back(
                {names[kind] + (u' ' + grouped(line)),
                 here && linesOf(*here)[kind] == line ? Role::Current : Role::Ground});
        }
    }
}

Script script(const Board &board)
{
    const StepKinds steps{
        {"raptor", Level::Phase,
         say("The raptor at %1 marks its row, its column and both its diagonals.")},
        {"row", Milestone, say("Go along row %1, and judge each empty square.")},
        {"danger", Level::Cell, Paints{Role::Bad}, board.whichAreSafe(),
         say("%1 lies on a marked line, so it is in danger.")},
        {"safe", Level::Cell, board.whichAreSafe(),
         say("None of the four lines through %1 is marked, so it is safe.")},
        {"done", Milestone, [&](const Moment &now) { return board.summary(now[SafeCount]); }},
    };
    const auto rowAt = [](const Moment &now) -> QStringList {
        if (!now.is("raptor")) {
            return {};
        }
        const auto [col, row] = now.cell();
        return {grouped(row), grouped(col), grouped(row + col), grouped(row - col)};
    };
    return board.completed(
        {.solve = std::bind_front(markLines, std::cref(board)),
         .steps = steps,
         .variables = variables,
         .show = std::bind_front(show, std::cref(board)),
         .byHand = {phrase("Draw no ray. Write down each raptor's four numbers. A square is safe "
                           "if none of its own four is in that column of the table."),
                    {"row", "col", "row + col", "row - col"},
                    rowAt}});
}

} // namespace

Method lines()
{
    return {"lines", phrase("Mark whole lines"), script};
}

} // namespace gridstep::raptors
