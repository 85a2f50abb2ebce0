#include "core/lessons/raptors/board.h"

// Sends rays out from each raptor, where the other methods look out from each square.

namespace gridstep::raptors {
namespace {

enum Event : std::uint8_t { Raptor, Aim, Walk, Edge, Hit, Safe, Done };
constexpr Value<Direction> Way{1};
constexpr Value<Count> Marked{2};
constexpr List Ends{1}; ///< Where this raptor's finished rays have stopped.

Outcome castRays(const Board &board, Recorder &record)
{
    MarkedCells threatened(record, Role::Bad, Marked);
    Stack<Cell> ends(record, Ends);
    for (const Cell raptor : board.raptors()) {
        ends.clear();
        record.step(Raptor, raptor);
        for (const Direction way : AllDirections) {
            record.set(Way, way);
            record.step(Aim, raptor);
            // Beyond another raptor, that one's own ray takes over.
            Cell at = raptor + board.offset(way);
            for (; board.contains(at) && !board.hasRaptor(at); at = at + board.offset(way)) {
                threatened.insert(at);
                record.step(Walk, at);
            }
            ends.push(at);
            record.step(board.contains(at) ? Hit : Edge, at);
        }
    }

    MarkedCells safe(record, Role::Good, SafeCount);
    for (const Cell square : board.box()) {
        if (!board.hasRaptor(square) && !threatened.contains(square)) {
            safe.insert(square);
            record.step(Safe, square);
        }
    }
    record.step(Done);
    return board.outcomeOf(safe.release());
}

constexpr const char *Code = R"(
for each raptor:                      @raptor
  for (dRow, dCol) in directions:
    row, col = raptor                 @aim
    repeat:
      row += dRow; col += dCol        <walk <edge <hit
      if off the board: break         @edge
      if a raptor is there: break     @hit
      mark (row, col) as in danger    @walk
each empty square not marked is safe  @safe
return the safe squares               @done
)";

void show(const Board &board, const Moment &now, Frame &frame)
{
    const bool isOnItsWay = now.is(Aim, Walk, Edge, Hit);
    board.show(now, frame, now.is(Done));
    frame.structures = {board.directionTable(isOnItsWay ? std::optional(now[Way]) : std::nullopt)};
    frame.variables = {
        {"raptor", now.is(Raptor) ? now.name() : QString()}, {"row, col", {}}, {"dRow, dCol", {}}};
    if (isOnItsWay) {
        const Cell raptor = now.latestCell(Raptor);
        for (const Count end : now.topOf(Ends, 8)) {
            frame.picture.rays.push_back(rayBetween(board, raptor, now.cellOf(end), Role::Wrong));
        }
        if (now.is(Walk)) {
            frame.picture.rays.emplace_back(rayBetween(board, raptor, now.cell(), Role::Wrong))
                .grows = true;
        }
        frame.picture.focus = now.is(Edge) ? std::nullopt : std::optional(now.cell());
        frame.variables = {{"raptor", now.name(raptor)},
                           {"row, col", now.name()},
                           {"dRow, dCol", signsOf(board.offset(now[Way]))}};
    }
}

Script script(const Board &board)
{
    const auto raptor = [](const Moment &now) { return now.name(now.latestCell(Raptor)); };
    const auto way = [](const Moment &now) { return nameOf(now[Way]); };
    const auto signs = [&board](const Moment &now) { return signsOf(board.offset(now[Way])); };
    const auto pose = [&](const Moment &now, const Step &) -> std::optional<Question> {
        if (!now.is(Aim)) {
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
    const Ask howFar{{"ray", words("How far does the ray go?"), 3}, pose};
    const StepKinds steps{
        {Raptor, "raptor", Level::Phase, say("The raptor at %1 sends out its eight rays.")},
        {Aim, "aim", say("The raptor at %1 looks %2: (dRow, dCol) is %3.", raptor, way, signs)},
        {Walk, "walk", Level::Cell, board.raptors().empty() ? Ask() : howFar,
         say("The raptor at %1 can run %2 to %3, so that square is in danger.", raptor, way,
             ItsCell)},
        {Edge, "edge", say("Going %1 from %2, the ray leaves the board.", way, raptor)},
        {Hit, "hit", Level::Cell,
         say("The ray stops at %1: that raptor covers the rest of the line itself.")},
        {Safe, "safe", Level::Cell, say("No ray reached %1, so it is safe.")},
        {Done, "done", Milestone, [&](const Moment &now) { return board.summary(now[SafeCount]); }},
    };
    return board.completed(
        {.solve = std::bind_front(castRays, std::cref(board)),
         .code = Code,
         .steps = steps,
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
