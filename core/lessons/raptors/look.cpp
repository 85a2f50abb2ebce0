#include "core/lessons/raptors/looking.h"

// One loop for all eight directions, and the same with a well-known slip of the pen.

namespace gridstep::raptors {
namespace {

template <bool HasTypo>
void lookAround(Lookout &lookout)
{
    for (const Direction way : AllDirections) {
        if (!lookout.wants(way)) {
            continue;
        }
        const auto [dCol, dRow] = lookout.board.offset(way);
        auto [col, row] = lookout.square;
        lookout.aim(way);
        do {
            row += dRow;
            col += HasTypo ? dRow : dCol;
            if (Cell{col, row} == lookout.square) {
                lookout.giveUp(); // The state has repeated, so it will repeat for ever.
                return;
            }
        } while (lookout.goesOnFrom({col, row}));
    }
}

constexpr const char *Code = R"(
  for (dRow, dCol) in %2:
    row, col = square             @aim
    repeat:
      row += dRow; col += STEP    @walk <edge <hit
      if off the board: break     @edge
      if a raptor is there:       @hit >walk:no
        %1                        >hit
)";

Script look(const Board &board)
{
    return lookingScript(
        board, {lookAround<false>, QString(Code).replace("STEP", "dCol"), {}, raySteps(board)});
}

std::optional<Question> askWhereItGoes(const Moment &now, const Step &next)
{
    if (!now.is(Aim) || next.event == Edge) {
        return std::nullopt;
    }
    return Question{.prompt = phrase("The code says row += dRow; col += dRow. Looking %1 from %2, "
                                     "which square does the ray come to first?",
                                     nameOf(now[Way]), now.name()),
                    .reason = phrase("Both the row and the column change by dRow, which is %1.",
                                     (now.cellOf(next) - now.cell()).y),
                    .cells = {now.cellOf(next)},
                    .spots = {{now.cell(), Role::Current}}};
}

/// The squares from which a look this way meets no raptor. The rest lie behind one.
Count squaresWithClearView(const Board &board, Direction way)
{
    const Cell back = Cell{} - board.offset(way);
    Count clear = board.box().area();
    for (const Cell raptor : board.raptors()) {
        --clear;
        for (Cell at = raptor + back; board.contains(at) && !board.hasRaptor(at); at = at + back) {
            --clear;
        }
    }
    return clear;
}

/// What the mended line finds, for the square or the direction that was asked about.
QString sayWhatIsRight(const Board &board, const Moment &now)
{
    if (board.askedSquare && board.hasRaptor(*board.askedSquare)) {
        return {};
    }
    if (const auto square = board.askedSquare) {
        const std::optional<Direction> way = board.askedWay;
        if (way ? board.contains(board.endOfRay(*square, *way)) : !board.isSafe(*square)) {
            return phrase("With col += dCol, %1 is in danger.", now.name(*square));
        }
        return way ? phrase("With col += dCol, %1 sees no raptor to the %2.", now.name(*square),
                            nameOf(*way))
                   : phrase("With col += dCol, %1 is safe.", now.name(*square));
    }
    return board.askedWay
               ? plural("With col += dCol, %n squares have no raptor to the %1.",
                        "With col += dCol, %n square has no raptor to the %1.",
                        squaresWithClearView(board, *board.askedWay), nameOf(*board.askedWay))
               : phrase("With col += dCol, the count of safe squares is %1.",
                        grouped(now.rightAnswer()));
}

Script lookWithTypo(const Board &board)
{
    const auto way = [](const Moment &now) { return nameOf(now[Way]); };
    const auto right = [&board](const Moment &now) { return sayWhatIsRight(board, now); };
    const StepKinds sticking{
        {Stuck, "stuck", Level::Phase,
         say("Looking %1, dRow is 0, so col += dRow leaves the ray at %2: the same state again, "
             "for ever.",
             way, ItsCell)},
        {Stopped, "done.never", Milestone,
         say("It never gets past this line, so it was stopped. %1", right)},
    };
    Script script =
        lookingScript(board, {.lookAround = lookAround<true>,
                              .code = QString(Code).replace("STEP", "dRow @stuck @done.never"),
                              .steps = raySteps(board) + sticking,
                              .canStick = true});
    for (StepKind &step : script.steps) {
        if (step.event == Done) {
            step.sentence = [found = step.sentence, right](const Moment &now) {
                return phrase("%1 %2", found(now), right(now)).trimmed();
            };
        }
        if (step.event == Walk || step.event == Hit || step.event == Stuck) {
            step.question = {{"slip", words("Where does the ray go?"), 3}, askWhereItGoes};
        }
    }
    script.legend.push_back({Role::Wrong, phrase("stuck")});
    return script;
}

} // namespace

Method oneFunction()
{
    return {"look", phrase("Look from each square"), look};
}

Method typo()
{
    return {"typo", phrase("One-letter typo"), lookWithTypo, "lines"};
}

} // namespace gridstep::raptors
