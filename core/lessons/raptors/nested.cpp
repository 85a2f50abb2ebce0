#include "core/lessons/raptors/looking.h"

// Two loops make the eight directions, and a guard leaves out the ninth pair, (0, 0).

namespace gridstep::raptors {
namespace {

enum Event : std::uint8_t { NextDRow = FirstOwnEvent, Skip };
constexpr Value<Count> DRow{2};

void lookAround(Lookout &lookout)
{
    for (Count dRow = -1; dRow <= 1 && !lookout.hasAnswer(); ++dRow) {
        lookout.record.set(DRow, dRow);
        lookout.record.step(NextDRow);
        for (Count dCol = -1; dCol <= 1 && !lookout.hasAnswer(); ++dCol) {
            if (dRow == 0 && dCol == 0) {
                lookout.record.step(Skip, lookout.square);
                continue;
            }
            const Direction way = directionOf({dCol, dRow}, lookout.board.axes().yUp);
            if (!lookout.wants(way)) {
                continue;
            }
            auto [col, row] = lookout.square;
            lookout.aim(way);
            do {
                row += dRow;
                col += dCol;
            } while (lookout.goesOnFrom({col, row}));
        }
    }
}

constexpr const char *Code = R"(
  for dRow in -1, 0, 1:             @d-row
    for dCol in -1, 0, 1:
      if both are 0: continue       @skip
      row, col = square             @aim
      repeat:
        row += dRow; col += dCol    @walk <edge <hit
        if off the board: break     @edge
        if a raptor is there:       @hit >walk:no
          %1                        >hit
)";

void show(const Moment &now, Frame &frame)
{
    if (now.is(NextDRow)) {
        frame.variables[2].value = signsOf({0, now[DRow]}).replace(", 0)", ", …)");
    } else if (now.is(Skip)) {
        frame.variables[2].value = signsOf({0, 0});
        frame.structures.front().chips[4] = {"0, 0", Role::Wrong};
    }
}

Script script(const Board &board)
{
    const StepKinds own{
        {NextDRow, "d-row", Subject::None, say("dRow is %1: now try dCol from -1 to 1.", DRow)},
        {Skip, "skip",
         say("dRow and dCol are both 0: that ray would stay on %1 for ever, so skip it.")},
    };
    QString code = Code;
    if (board.askedWay) {
        code.replace("@skip", "@skip\n      if another direction: continue");
    }
    return lookingScript(
        board,
        {.lookAround = lookAround, .code = code, .steps = raySteps(board) + own, .show = show});
}

} // namespace

Method nested()
{
    return {"nested", phrase("Two nested loops"), script};
}

} // namespace gridstep::raptors
