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
        const auto [dc, dr] = lookout.board.offset(way);
        auto [col, row] = lookout.square;
        lookout.aim(way);
        do {
            row += dr;
            col += HasTypo ? dr : dc;
            if (Cell{col, row} == lookout.square) {
                lookout.giveUp(); // The state has repeated, so it will repeat for ever.
                return;
            }
        } while (lookout.goesOnFrom({col, row}));
    }
}

Script look(const Board &board)
{
    return lookingScript(board, {lookAround<false>, raySteps(board)});
}

std::optional<Question> askWhereItGoes(const Moment &now, const Step &next)
{
    if (!now.is("aim") || now.tagOf(next).is("edge")) {
        return std::nullopt;
    }
    return Question{.prompt = phrase("The code says r += dr, and c += dr. Looking %1 from %2, "
                                     "which square does the ray come to first?",
                                     nameOf(now[Way]), now.name()),
                    .reason = phrase("Both the row and the column change by dr, which is %1.",
                                     (now.cellOf(next) - now.cell()).y),
                    .cells = {now.cellOf(next)},
                    .spots = {{now.cell(), Role::Current}}};
}

/// What the mended line finds, for the square or the direction that was asked about.
QString sayWhatIsRight(const Board &board, const Moment &now)
{
    if (board.askedSquare && board.hasRaptor(*board.askedSquare)) {
        return {};
    }
    if (const auto square = board.askedSquare) {
        const std::optional<Direction> way = board.askedWay;
        if (!board.isAskedSquareSafe()) {
            return phrase("With c += dc, %1 is in danger.", now.name(*square));
        }
        return way ? phrase("With c += dc, %1 sees no raptor to the %2.", now.name(*square),
                            nameOf(*way))
                   : phrase("With c += dc, %1 is safe.", now.name(*square));
    }
    return board.askedWay
               ? plural("With c += dc, %n squares have no raptor to the %1.",
                        "With c += dc, %n square has no raptor to the %1.",
                        board.squaresWithClearView(*board.askedWay), nameOf(*board.askedWay))
               : phrase("With c += dc, the count of safe squares is %1.",
                        grouped(now.rightAnswer()));
}

Script lookWithTypo(const Board &board)
{
    const auto way = [](const Moment &now) { return nameOf(now[Way]); };
    const auto right = [&board](const Moment &now) { return sayWhatIsRight(board, now); };
    const StepKinds sticking{
        {"stuck", Level::Phase,
         say("Looking %1, dr is 0, so c += dr leaves the ray at %2: the same state again, "
             "for ever.",
             way, ItsCell)},
        {"done.never", Milestone,
         say("It never gets past this line, so it was stopped. %1", right)},
    };
    Script script = lookingScript(
        board,
        {.lookAround = lookAround<true>, .steps = raySteps(board) + sticking, .canStick = true});
    for (StepKind &step : script.steps) {
        if (step.tag.is("done")) {
            step.sentence = [found = step.sentence, right](const Moment &now) {
                return phrase("%1 %2", found(now), right(now)).trimmed();
            };
        }
        if (step.tag.is("walk") || step.tag.is("hit") || step.tag.is("stuck")) {
            step.question = {{"slip", "Where does the ray go?", 3}, askWhereItGoes};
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
    return {"typo", phrase("One-letter typo"), lookWithTypo, "lines",
            phrase("Check the signs of each of the eight directions.")};
}

} // namespace gridstep::raptors
