#include "ui/window/jumps.h"

#include "core/input/numbers.h"
#include "core/text/phrase.h"
#include "ui/panels/notice_bar.h"
#include "ui/window/lesson_page.h"

#include <QInputDialog>

namespace gridstep {
namespace {

void goTo(LessonPage &page, std::optional<Count> position, const QString &otherwise)
{
    page.player().pause();
    if (position) {
        page.player().seek(*position);
    } else {
        page.notices().announce(otherwise);
    }
}

/// Only a whole run can show that a cell is never reached.
QString whyNotReached(const Player &player, const Replay &run)
{
    if (run.hasEveryStep()) {
        return phrase("No step of this run reaches that cell.");
    }
    if (run.outcome()) {
        return phrase("No step that fits in memory reaches that cell. Whether a later one does is "
                      "not known.");
    }
    return player.wasCancelled()
               ? phrase("No step reached that cell before the run was stopped. Whether a later one "
                        "would is not known.")
               : phrase(
                     "No step that is kept so far reaches that cell, but the run is still going.");
}

QString whyNoDifference(const Player &player)
{
    const Timeline &timeline = player.timeline();
    if (timeline.laneCount() == 1) {
        return phrase("There is only one run. Press C to compare two.");
    }
    if (timeline.hasEveryStep()) {
        return phrase("The runs take the same steps.");
    }
    if (timeline.isFinished()) {
        return phrase("The runs agree on the steps that fit in memory. Whether they part later "
                      "is not known.");
    }
    return player.wasCancelled()
               ? phrase("The runs agreed until they were stopped. Whether they part later is "
                        "not known.")
               : phrase("The steps that are kept so far agree, but the comparison is still going.");
}

QString whyNoParting(Document &document)
{
    if (!document.code().mayRun) {
        return phrase("Press F9 to run your code first.");
    }
    return document.player().timeline().hasEveryStep()
               ? phrase("The runs reach the same cells, in the same order.")
               : whyNoDifference(document.player());
}

} // namespace

void goToFirstReach(LessonPage &page, int lane, Cell cell)
{
    const Timeline &timeline = page.player().timeline();
    const Picture &picture = page.board(lane).picture();
    const auto step = timeline.lane(lane).trace().firstStepAt(
        picture.toInput ? picture.toInput(cell).value_or(cell) : cell);
    goTo(page, step ? std::optional(timeline.positionOf(lane, *step)) : std::nullopt,
         whyNotReached(page.player(), timeline.lane(lane)));
}

void goToFirstDifference(LessonPage &page)
{
    const Timeline &timeline = page.player().timeline();
    if (!page.document().scene().runsCode() || timeline.laneCount() == 1) {
        goTo(page, timeline.firstDifference(), whyNoDifference(page.player()));
        return;
    }
    const auto parting = page.document().code().mayRun ? timeline.firstParting() : std::nullopt;
    goTo(page, parting ? std::optional(parting->position) : std::nullopt,
         whyNoParting(page.document()));
    if (parting) {
        const auto nameOf = [axes = page.board().picture().axes](std::optional<Cell> cell) {
            return cell ? axes.nameOf(*cell) : phrase("no more");
        };
        page.notices().announce(plural("After %n cells in common, your code reaches %1, and %2 "
                                       "reaches %3, as the grid is numbered.",
                                       "After %n cell in common, your code reaches %1, and %2 "
                                       "reaches %3, as the grid is numbered.",
                                       parting->agreed, nameOf(parting->ofProgram),
                                       timeline.lane(parting->lane).puzzle()->method().label,
                                       nameOf(parting->ofMethod)));
    }
}

void askForCell(LessonPage &page)
{
    Axes axes = page.board().picture().axes;
    const QString usual = axes.rowFirst ? phrase("Row, column:") : phrase("x, y:");
    page.player().pause();
    bool isGiven = false;
    QString typed =
        QInputDialog::getText(&page, phrase("Go to cell"),
                              axes.arrayStart ? phrase("x, y, or array indices as [i][j]:") : usual,
                              QLineEdit::Normal, {}, &isGiven);
    if (!isGiven) {
        return;
    }
    if (!typed.contains(u'[')) {
        axes.arrayStart.reset();
    }
    const Picture &picture = page.board().picture();
    const auto numbers =
        parseIntegers(typed.replace("][", ","), 2, -FarthestCoordinate, FarthestCoordinate);
    if (!numbers) {
        page.notices().announce(numbers.error().cause, true);
    } else if (const Cell cell = axes.cellFrom((*numbers)[0], (*numbers)[1]);
               picture.bounds.contains(cell)) {
        page.rig().setFollowing(false);
        page.rig().closeIn(cell);
        page.board().pointAt(cell);
        page.notices().announce(picture.explain ? picture.explain(cell)
                                                : picture.axes.nameOf(cell));
        page.setFocus();
    } else {
        page.notices().announce(phrase("%1 is not on the grid.", axes.nameOf(cell)), true);
    }
}

} // namespace gridstep
