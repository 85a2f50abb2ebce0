#include "core/run/stage.h"

#include "core/run/lines.h"
#include "core/run/round.h"

namespace gridstep {
namespace {

void hideTally(Frame &frame)
{
    for (Variable &variable : frame.variables) {
        if (variable.isTally) {
            variable.value = "?";
        }
    }
    frame.tally.value = "?";
}

/// The last step says the answer in many ways: by its line, its variables and its picture too.
/// A run that waits for the others to end keeps the picture that the class has just seen.
void hideEnd(Frame &frame, Replay &replay, bool isWaiting)
{
    const Puzzle &puzzle = *replay.puzzle();
    const bool hidesPicture = puzzle.lesson().pictureIsAnswer || puzzle.scene().visits;
    if (hidesPicture) {
        frame.picture = isWaiting && replay.lastStep() > 0
                            ? replay.frameAt(replay.lastStep() - 1).picture
                            : puzzle.board();
    }
    // A board that the run makes for itself is shown as it begins.
    if (frame.picture.bounds.isEmpty() && replay.lastStep() > 0) {
        frame.picture = replay.frameAt(0).picture;
    }
    frame = {.picture = frame.picture,
             .sentence = replay.outcome()
                             ? phrase("The answer is hidden.")
                             : phrase("The run has not finished, and its answer is hidden."),
             .tally = {{}, "?"},
             .legend = puzzle.legend()};
}

/// Pointing at a cell would judge it, by its rays or in words.
void hideVerdicts(Picture &picture)
{
    if (picture.raysAt) {
        picture.raysAt = nullptr;
        picture.effectOf = nullptr;
        picture.explain = [axes = picture.axes](Cell cell) { return axes.nameOf(cell); };
    }
}

void conceal(const ClassView &view, Timeline &timeline, int lane, Frame &frame)
{
    Replay &replay = timeline.lane(lane);
    const Puzzle &puzzle = *replay.puzzle();
    const bool isOver = timeline.isOver(lane, view.position);
    if (puzzle.awaitsRun() && !puzzle.script().isIdle) {
        frame = {.picture = puzzle.board()};
    } else if (view.question && lane > 0) {
        // Another run may be further on.
        frame = {.picture = puzzle.board(),
                 .sentence = phrase("This run is covered while the question is up.")};
    } else if (view.isHidden && isOver) {
        hideEnd(frame, replay, view.position < timeline.last());
    } else if (view.isHidden && !view.predicts && frame.tallyIsAnswer) {
        hideTally(frame);
    }
    if (view.isHidden || view.predicts) {
        hideVerdicts(frame.picture);
    }
    if (view.predicts && (view.question || !isOver)) {
        puzzle.problem()->conceal(frame);
    }
}

std::vector<QStringList> resultsOf(const Timeline &timeline)
{
    const QString name = timeline.lane(0).puzzle()->answerName();
    std::vector<QStringList> table{{phrase("Method"), phrase("Answer: %1", name),
                                    phrase("Work: looks at cells"),
                                    phrase("Most waiting at once")}};
    for (int lane = 0; lane < timeline.laneCount(); ++lane) {
        const Outcome outcome = timeline.lane(lane).outcome().value_or(Outcome{});
        const QString answer = abridged(outcome.answerShown());
        table.push_back(
            {timeline.lane(lane).puzzle()->method().label,
             outcome.isWrong() ? phrase("%1 (wrong)", answer) : answer,
             grouped(outcome.cellsTouched),
             outcome.peakFrontier > 0 ? grouped(outcome.peakFrontier) : phrase("none")});
        if (timeline.lane(lane).puzzle()->isWatched()) {
            table.back()[2] = table.back()[3] = phrase("not counted");
        }
    }
    for (QStringList &row : table) {
        row.resize(timeline.lane(0).puzzle()->lesson().file != nullptr ? 2 : row.size());
    }
    return table;
}

} // namespace

Picture Stage::sharedPicture() const
{
    Picture all{.axes = panes.front().frame.picture.axes};
    for (const Pane &pane : panes) {
        all.extent = all.extent.united(pane.frame.picture.extent);
    }
    return all;
}

Count ClassView::positionNeeded(const Slide &slide)
{
    const Count beyond = slide.predicts ? RoundReach : std::min(slide.linesAhead, 1);
    return std::min(slide.step, Slide::End - beyond) + beyond;
}

ClassView ClassView::of(const Slide &slide, Timeline &timeline, const std::stop_token &stop)
{
    ClassView view{.position = std::min(slide.step, timeline.last()),
                   .linesAhead = slide.linesAhead,
                   .isHidden = slide.isHidden || slide.predicts,
                   .predicts = slide.predicts,
                   .note = slide.note,
                   .series = Series(slide.earlier),
                   .code = slide.code};
    view.series.solve(*timeline.lane(0).puzzle(), stop);
    if (const auto round = slide.predicts
                               ? planRound(timeline, view.position, Slide::End, slide.topics)
                               : std::vector<Count>();
        !round.empty()) {
        view.position = round.front();
        view.question = questionAt(timeline, view.position, slide.topics);
    }
    return view;
}

Stage ClassView::stageOf(Timeline &timeline) const
{
    constexpr qsizetype LongestNote = 400;
    const Puzzle &puzzle = *timeline.lane(0).puzzle();
    const auto &outcome = timeline.lane(0).outcome();
    Stage stage{.note = note.simplified().left(LongestNote),
                .number = number,
                .problem = puzzle.setup().question,
                .earlier = series.text(puzzle, outcome && !isHidden && timeline.isOver(0, position)
                                                   ? std::optional(outcome->answerShown())
                                                   : std::nullopt),
                .code = puzzle.awaitsRun() ? CodeShown::Whole : code,
                .predicts = predicts};
    const bool isBetween =
        linesAhead > 0 && !question && timeline.laneCount() == 1 && position < timeline.last();
    const int lines = isBetween ? std::min(linesAhead, linesAfter(timeline.lane(0), position)) : 0;
    std::vector<Frame> frames = lines > 0
                                    ? std::vector{frameBetween(timeline.lane(0), position, lines)}
                                    : timeline.framesAt(position);
    for (int lane = 0; Frame &frame : frames) {
        if (const auto showBeat = frame.showBeat; showBeat && beat > 0 && !question) {
            const Picture whole = frame.picture;
            showBeat(beat, frame);
            frame.picture.art = whole.art;
            frame.picture.owner = whole.owner;
        }
        conceal(*this, timeline, lane, frame);
        // With no code on show, the end of a run is its picture alone.
        if (code == CodeShown::None && timeline.isOver(lane, position)) {
            frame.structures.clear();
        }
        if (lane == 0 && question) {
            showQuestion(frame, *question, reply, isJudged);
        }
        // The answer to a question about several runs belongs under none of them.
        if (!said.isEmpty() && timeline.laneCount() > 1 && !predicts) {
            stage.note = said.simplified().left(LongestNote);
        } else if (lane == 0 && !said.isEmpty()) {
            frame.sentence = said;
        }
        for (const LegendEntry &entry : frame.legend) {
            addToLegend(stage.legend, entry);
        }
        stage.panes.push_back({timeline.lane(lane++).puzzle(), std::move(frame)});
    }
    stage.input = puzzle.problem()->inputShown(stage.panes.front().frame.litInput);
    if (timeline.laneCount() > 1 && timeline.isFinished() && position >= timeline.last()
        && !isHidden && !puzzle.awaitsRun()) {
        stage.table = resultsOf(timeline);
    }
    return stage;
}

QString slideNumber(Count index, Count slides)
{
    return phrase("%1 / %2", index + 1, slides);
}

} // namespace gridstep
