#include "core/lessons/raptors/board.h"

// Sends rays out from each raptor, where the other methods look out from each square.

namespace gridstep::raptors {
namespace {

constexpr Value<Direction> Way{"way"};
constexpr Value<Count> Marked{"marked"};
constexpr List Ends{"ends"}; ///< Where this raptor's finished rays have stopped.

Outcome castRays(const Board &board, Recorder &record)
{
    MarkedCells threatened(record, Role::Bad, Marked);
    Stack<Cell> ends(record, Ends);
    for (const Cell raptor : board.raptors()) {
        ends.clear();
        record.step("raptor", raptor);
        for (const Direction way : AllDirections) {
            record.set(Way, way);
            record.step("aim", raptor);
            // Beyond another raptor, that one's own ray takes over.
            Cell at = raptor + board.offset(way);
            for (; board.contains(at) && !board.hasRaptor(at); at = at + board.offset(way)) {
                threatened.insert(at);
                record.step("walk", at);
            }
            ends.push(at);
            record.step(board.contains(at) ? StepTag("hit") : "edge", at);
        }
    }

    MarkedCells safe(record, Role::Good, SafeCount);
    for (const Cell square : board.box()) {
        if (!board.hasRaptor(square) && !threatened.contains(square)) {
            safe.insert(square);
            record.step("safe", square);
        }
    }
    record.step("done");
    return board.outcomeOf(safe.release());
}

Variables variables(const Board &board, const Moment &now)
{
    Variables all;
    if (now.is("aim", "walk", "edge", "hit")) {
        all = variablesOfRay(now.cell(), board.offset(now[Way]));
    }
    all.push_back(now.is("safe", "done") ? Variable{"square", now.pairAt("safe")}
                                         : Variable{"raptor", now.latestPair("raptor")});
    return all;
}

void show(const Board &board, const Moment &now, Frame &frame)
{
    const bool isOnItsWay = now.is("aim", "walk", "edge", "hit");
    board.show(now, frame, now.is("done"));
    frame.structures = {board.directionTable(isOnItsWay ? std::optional(now[Way]) : std::nullopt)};
    if (isOnItsWay) {
        const Cell raptor = now.latestCell("raptor");
        for (const Count end : now.topOf(Ends, 8)) {
            frame.picture.rays.push_back(rayBetween(board, raptor, now.cellOf(end), Role::Wrong));
        }
        if (now.is("walk")) {
            frame.picture.rays.emplace_back(rayBetween(board, raptor, now.cell(), Role::Wrong))
                .grows = true;
        }
        frame.picture.focus = now.is("edge") ? std::nullopt : std::optional(now.cell());
    }
}

Script script(const Board &board)
{
    const auto raptor = [](const Moment &now) { return now.name(now.latestCell("raptor")); };
    const auto way = [](const Moment &now) { return nameOf(now[Way]); };
    const auto signs = [&board](const Moment &now) { return now.pair(board.offset(now[Way])); };
    const auto pose = [&](const Moment &now, const Step &) -> std::optional<Question> {
        if (!now.is("aim")) {
            return std::nullopt;
        }
        const Cell gone = board.endOfRay(now.cell(), now[Way]) - now.cell();
        Question question =
            howMany(phrase("How many empty squares does the ray going %1 from %2 pass over?",
                           nameOf(now[Way]), now.name()),
                    QString::number(std::max(std::abs(gone.x), std::abs(gone.y)) - 1),
                    phrase("It goes on until the edge or another raptor."));
        question.proof = {rayBetween(board, now.cell(), now.cell() + gone, Role::Wrong)};
        return question;
    };
    const Ask howFar{{"ray", "How far does the ray go?", 3}, pose};
    const StepKinds steps{
        {"raptor", Level::Phase, say("The raptor at %1 sends out its eight rays.")},
        {"aim", say("The raptor at %1 looks %2: (dr, dc) is %3.", raptor, way, signs)},
        {"walk", Level::Cell, board.raptors().empty() ? Ask() : howFar,
         say("The raptor at %1 can run %2 to %3, so that square is in danger.", raptor, way,
             ItsCell)},
        {"edge", say("Going %1 from %2, the ray leaves the board.", way, raptor)},
        {"hit", Level::Cell,
         say("The ray stops at %1: that raptor covers the rest of the line itself.")},
        {"safe", Level::Cell, say("No ray reached %1, so it is safe.")},
        {"done", Milestone, [&](const Moment &now) { return board.summary(now[SafeCount]); }},
    };
    return board.completed(
        {.solve = std::bind_front(castRays, std::cref(board)),
         .steps = steps,
         .variables = std::bind_front(variables, std::cref(board)),
         .show = std::bind_front(show, std::cref(board)),
         .byHand = {phrase("Draw each raptor's eight rays, as far as the edge or another raptor. "
                           "The squares that no ray crosses are safe.")}});
}

} // namespace

Method cast()
{
    return {"cast", phrase("Cast rays from raptors"), script};
}

} // namespace gridstep::raptors
