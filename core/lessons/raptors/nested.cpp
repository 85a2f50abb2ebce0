#include "core/lessons/raptors/looking.h"

// Two loops make the eight directions, and a guard leaves out the ninth pair, (0, 0).

namespace gridstep::raptors {
namespace {

constexpr Value<Count> DRow{"d row"};

void lookAround(Lookout &lookout)
{
    for (Count dr = -1; dr <= 1 && !lookout.hasAnswer(); ++dr) {
        lookout.record.set(DRow, dr);
        lookout.record.step("d-row");
        for (Count dc = -1; dc <= 1 && !lookout.hasAnswer(); ++dc) {
            if (dr == 0 && dc == 0) {
                lookout.record.step("skip", lookout.square);
                continue;
            }
            const Direction way = directionOf({dc, dr}, lookout.board.axes().yUp);
            if (!lookout.wants(way)) {
                continue;
            }
            auto [col, row] = lookout.square;
            lookout.aim(way);
            do {
                row += dr;
                col += dc;
            } while (lookout.goesOnFrom({col, row}));
        }
    }
}

Script script(const Board &board)
{
    const StepKinds own{
        {"d-row", Subject::None, say("dr is %1: now try dc from -1 to 1.", DRow)},
        {"skip", say("dr and dc are both 0: that ray would stay on %1 for ever, so skip it.")},
    };
    Script whole = lookingScript(board, {lookAround, raySteps(board) + own});
    whole.variant += board.askedWay ? "_way" : "";
    whole.variables = [usual = whole.variables](const Moment &now) {
        Variables all = usual(now);
        if (now.is("d-row", "skip")) {
            std::ranges::find(all, "dr", &Variable::name)->value = grouped(now[DRow]);
            std::ranges::find(all, "dc", &Variable::name)->value = now.is("skip") ? "0" : "";
        }
        return all;
    };
    whole.show = [usual = whole.show](const Moment &now, Frame &frame) {
        usual(now, frame);
        if (now.is("skip")) {
            frame.structures.front().chips[4] = {"0, 0", Role::Wrong};
        }
    };
    return whole;
}

} // namespace

Method nested()
{
    return {"nested", phrase("Two nested loops"), script};
}

} // namespace gridstep::raptors
