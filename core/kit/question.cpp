#include "core/kit/question.h"

namespace gridstep {
namespace {

using Kind = Question::Kind;

bool holds(const std::vector<Cell> &cells, Cell cell)
{
    return std::find(cells.begin(), cells.end(), cell) != cells.end();
}

QString inWords(const std::vector<Cell> &cells, const QString &value, const Question &question,
                const Axes &axes)
{
    if (!question.takesCells()) {
        return grouped(value);
    }
    QStringList names;
    for (const Cell cell : cells) {
        names << nameOfPick(cell, question, axes);
    }
    return question.kind == Kind::OneCell && names.size() > 1
               ? phrase("any of %1", listed(names, 3))
               : listed(names, 4);
}

} // namespace

QString nameOfPick(Cell cell, const Question &question, const Axes &axes)
{
    if (question.kind == Kind::Rows) {
        return axes.rulerText(Qt::Vertical, cell.y);
    }
    return question.kind == Kind::Columns ? axes.rulerText(Qt::Horizontal, cell.x)
                                          : axes.nameOf(cell);
}

void markPick(Picture &picture, const Question &question, Cell cell, Role role)
{
    if (question.kind == Kind::Rows) {
        picture.bands.push_back({picture.bounds.row(cell.y), role});
    } else if (question.kind == Kind::Columns) {
        picture.bands.push_back({picture.bounds.column(cell.x), role});
    } else {
        picture.spots.push_back({cell, role});
    }
}

void toggle(Reply &reply, const Question &question, Cell cell)
{
    const Cell pick{question.kind == Kind::Rows ? 0 : cell.x,
                    question.kind == Kind::Columns ? 0 : cell.y};
    if (std::erase(reply.cells, pick) == 0) {
        reply.cells.insert(std::upper_bound(reply.cells.begin(), reply.cells.end(), pick), pick);
    }
}

bool isRight(const Reply &reply, const Question &question)
{
    if (!reply.isGiven) {
        return false;
    }
    if (question.kind == Kind::OneCell) {
        return reply.cells.size() == 1 && holds(question.cells, reply.cells.front());
    }
    if (question.takesManyCells()) {
        return std::is_permutation(reply.cells.begin(), reply.cells.end(), question.cells.begin(),
                                   question.cells.end());
    }
    return reply.value == question.value;
}

QString correction(const QString &said, std::optional<Cell> wrong, const Question &question,
                   const Axes &axes)
{
    return phrase("You said %1; the answer is %2. %3", said,
                  inWords(question.cells, question.value, question, axes),
                  question.whyNot && wrong ? question.whyNot(*wrong) : question.reason);
}

QString feedback(const Reply &reply, const Question &question, const Axes &axes)
{
    if (isRight(reply, question)) {
        return phrase("Right. %1", question.reason);
    }
    if (!reply.isGiven) {
        return phrase("The answer is %1. %2",
                      inWords(question.cells, question.value, question, axes), question.reason);
    }
    const auto wrong = std::ranges::find_if(
        reply.cells, [&question](Cell cell) { return !holds(question.cells, cell); });
    return correction(inWords(reply.cells, reply.value, question, axes),
                      wrong == reply.cells.end() ? std::nullopt : std::optional(*wrong), question,
                      axes);
}

void showQuestion(Frame &frame, const Question &question, const Reply &reply, bool isJudged)
{
    // All that speaks of the step before would be taken for a hint, true or false.
    Picture &picture = frame.picture;
    frame.code = {};
    frame.litInput.clear();
    for (Variable &variable : frame.variables) {
        variable.value.clear();
    }
    picture.focus.reset();
    std::erase_if(picture.spots, [](const Spot &spot) { return spot.role == Role::Current; });
    if (question.prepare) {
        question.prepare(frame);
    }

    frame.sentence = isJudged ? feedback(reply, question, picture.axes) : question.prompt;
    for (const Spot &spot : question.spots) {
        picture.spots.push_back(spot);
        if (isJudged && spot.role == Role::Guess) {
            picture.spots.back().label = question.value;
        }
        if (!spot.label.isEmpty()) {
            std::erase_if(picture.tokens,
                          [&spot](const Token &token) { return token.at == centreOf(spot.cell); });
        }
    }
    if (isJudged) {
        picture.rays.insert(picture.rays.end(), question.proof.begin(), question.proof.end());
    }
    if (!question.spots.empty() && !question.takesCells()) {
        picture.focus = question.spots.front().cell;
    }
    const auto show = [&](Cell cell, Role role, const QString &meaning) {
        markPick(picture, question, cell, role);
        addToLegend(frame.legend, {role, meaning});
    };
    for (const Cell cell : reply.cells) {
        if (!isJudged || !reply.isGiven) {
            show(cell, Role::Guess, phrase("guess"));
        } else if (holds(question.cells, cell)) {
            show(cell, Role::Good, phrase("right"));
        } else {
            show(cell, Role::Wrong, phrase("wrong"));
        }
    }
    for (const Cell cell : isJudged ? question.cells : std::vector<Cell>()) {
        if (reply.isGiven && question.takesManyCells() && !holds(reply.cells, cell)) {
            show(cell, Role::Missed, phrase("missed"));
        } else if (!isRight(reply, question)) {
            show(cell, Role::Good, phrase("right"));
        }
    }
}

} // namespace gridstep
