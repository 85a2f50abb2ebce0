#include "core/kit/question.h"

#include "core/text/phrase.h"

namespace gridstep {
namespace {

using Kind = Question::Kind;

bool holds(const std::vector<Cell> &cells, Cell cell)
{
    return std::find(cells.begin(), cells.end(), cell) != cells.end();
}

QString inWords(const std::vector<Cell> &cells, const QString &value, Kind kind, const Axes &axes)
{
    if (kind == Kind::Number || kind == Kind::YesNo) {
        return grouped(value);
    }
    QStringList names;
    for (const Cell cell : cells) {
        if (kind == Kind::Rows) {
            names << axes.rulerText(Qt::Vertical, cell.y);
        } else if (kind == Kind::Columns) {
            names << axes.rulerText(Qt::Horizontal, cell.x);
        } else {
            names << axes.nameOf(cell);
        }
    }
    return listed(names, 5);
}

void mark(Picture &picture, Kind kind, Cell cell, Role role)
{
    const Box &all = picture.bounds;
    if (kind == Kind::Rows) {
        picture.bands.push_back({{{all.low.x, cell.y}, {all.high.x, cell.y}}, role});
    } else if (kind == Kind::Columns) {
        picture.bands.push_back({{{cell.x, all.low.y}, {cell.x, all.high.y}}, role});
    } else {
        picture.spots.push_back({cell, role});
    }
}

} // namespace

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
    if (question.kind == Kind::OneCell) {
        return reply.cells.size() == 1 && holds(question.cells, reply.cells.front());
    }
    if (question.takesManyCells()) {
        return std::is_permutation(reply.cells.begin(), reply.cells.end(), question.cells.begin(),
                                   question.cells.end());
    }
    return reply.value == question.value;
}

QString feedback(const Reply &reply, const Question &question, const Axes &axes)
{
    if (isRight(reply, question)) {
        return phrase("Right. %1", question.reason);
    }
    return phrase("You said %1; the answer is %2. %3",
                  inWords(reply.cells, reply.value, question.kind, axes),
                  inWords(question.cells, question.value, question.kind, axes), question.reason);
}

void showQuestion(Picture &picture, const Question &question, const Reply &reply, bool judged)
{
    picture.callout.clear();
    picture.spots.insert(picture.spots.end(), question.spots.begin(), question.spots.end());
    picture.bands.insert(picture.bands.end(), question.bands.begin(), question.bands.end());
    if (!question.spots.empty()) {
        picture.focus = question.spots.front().cell;
    }
    for (const Cell cell : reply.cells) {
        const Role verdict = holds(question.cells, cell) ? Role::Good : Role::Wrong;
        mark(picture, question.kind, cell, judged ? verdict : Role::Guess);
    }
    for (const Cell cell : question.cells) {
        if (judged && !holds(reply.cells, cell)) {
            mark(picture, question.kind, cell,
                 question.takesManyCells() ? Role::Missed : Role::Good);
        }
    }
}

void hideOrder(Structure &structure)
{
    structure.detail = phrase("order hidden");
    for (Chip &chip : structure.chips) {
        chip.role = Role::Frontier;
    }
    std::sort(structure.chips.begin(), structure.chips.end(),
              [](const Chip &a, const Chip &b) { return a.text < b.text; });
}

} // namespace gridstep
