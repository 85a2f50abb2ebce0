#include "ui/export/web/rounds.h"

#include "core/run/round.h"

namespace gridstep::web {
namespace {

/// Stands in a verdict for what the reader said.
constexpr QChar Said = QChar::ObjectReplacementCharacter;

/// The cells that a question is about. None if it is about whole rows or columns.
Box askedCells(const Question &question)
{
    Box asked;
    for (const Spot &spot : question.spots) {
        asked = asked.united(Box::around(spot.cell));
    }
    for (const Cell cell : question.cells) {
        asked = asked.united(Box::around(cell));
    }
    return question.kind == Question::Kind::Rows || question.kind == Question::Kind::Columns
               ? Box()
               : asked;
}

/// Its edges fall on fixed lines, or the answer would be the cell in the middle.
QRectF closeUpOf(const Box &asked, const Picture &picture)
{
    constexpr Coordinate Apart = 8;
    const auto [low, high] = asked.grown(3);
    const Box lined{{low.x & -Apart, low.y & -Apart}, {high.x | (Apart - 1), high.y | (Apart - 1)}};
    return outlineOf(lined.intersected(picture.bounds).united(asked));
}

} // namespace

void Rounds::ask(Count position, QJsonArray &questions)
{
    ClassView view{.position = position,
                   .isHidden = true,
                   .predicts = true,
                   .question = questionAt(m_timeline, position, m_opening.topics),
                   .reply = {.isGiven = false},
                   .series = m_opening.view.series,
                   .code = m_opening.view.code};
    const Question &question = *view.question;
    const Stage stage = view.stageOf(m_timeline);
    const Picture &picture = stage.panes.front().frame.picture;
    const Axes &axes = picture.axes;
    Canvas close = m_canvas;
    const Viewport usual = m_canvas.viewOf(stage.sharedPicture());
    if (const Box asked = askedCells(question);
        !asked.isEmpty()
        && (usual.camera.scale < SmallestWithText
            || usual.visible().united(asked) != usual.visible())) {
        close.camera = closeUpOf(asked, picture);
    }
    const Viewport viewport = close.viewOf(stage.sharedPicture());
    if (question.takesCells() && !hasTiles(viewport.camera)) {
        return; // No finger could pick these.
    }

    const auto prose = [this](const QString &words) { return m_stages.prose("span", {}, words); };
    QJsonArray rightPicks;
    for (const Cell cell : question.cells) {
        rightPicks << nameOfPick(cell, question, axes);
    }
    QJsonObject whyNot;
    for (const Cell cell : question.whyNot ? choicesOf(question, picture, viewport) : Box()) {
        if (std::ranges::count(question.cells, cell) == 0) {
            whyNot[nameOfPick(cell, question, axes)] =
                prose(correction(Said, cell, question, axes));
        }
    }
    const Reply right{question.takesManyCells() || question.cells.empty()
                          ? question.cells
                          : std::vector{question.cells.front()},
                      question.value};
    const Node open = m_stages.stage(view, m_timeline, close);
    view.isJudged = true;
    questions << QJsonObject{
        {"step", qint64(position)},
        {"kind", std::array{"one", "many", "many", "many", "number", "yesno"}[int(question.kind)]},
        {"open", open},
        {"judged", m_stages.stage(view, m_timeline, close)},
        {"prompt", prose(question.prompt)},
        {"key", question.takesCells() ? rightPicks : QJsonArray{question.value}},
        {"right", prose(feedback(right, question, axes))},
        {"wrong", prose(correction(Said, std::nullopt, question, axes))},
        {"whyNot", whyNot},
        {"skipped", prose(feedback(view.reply, question, axes))}};
}

QJsonArray Rounds::round(Count from, Count until)
{
    QJsonArray questions;
    for (const Count position : planRound(m_timeline, from, until, m_opening.topics)) {
        ask(position, questions);
    }
    return questions;
}

QJsonArray Rounds::throughout(const Stretch &stretch)
{
    constexpr Count MostRounds = 30;
    const Count apart = (stretch.last - stretch.first) / MostRounds + 1;
    QJsonArray questions;
    Count asked = -1;
    for (Count from = stretch.first; from < stretch.last; from += apart) {
        // Each keeps to its own part of the run, or a topic that comes late would skip the rest.
        const Count until = std::min(from + apart, stretch.last);
        for (const Count position : planRound(m_timeline, from, until, m_opening.topics)) {
            if (std::exchange(asked, position) < position) {
                ask(position, questions);
            }
        }
    }
    return questions;
}

} // namespace gridstep::web
