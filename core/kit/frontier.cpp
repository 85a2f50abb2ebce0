#include "core/kit/frontier.h"

#include <map>

namespace gridstep {
namespace {

/// Letters, since a number on a cell already means something in each lesson.
QString letterFor(Count place)
{
    return QChar(char16_t(u'A' + place - 1));
}

QString chipText(const Moment &now, Count item)
{
    return now.axes().nameOf(now.cellOf(item)).remove(u'(').remove(u')');
}

} // namespace

Say sayTaken(Takes takes)
{
    return takes == Takes::Newest
               ? say("Take %1 from the top of the stack: it went in last.")
               : say("Take %1 from the front of the queue: it has waited longest.");
}

Ask askWhichIsNext(Takes takes)
{
    const bool isStack = takes == Takes::Newest;
    const auto pose = [=](const Moment &now, const Step &next) -> std::optional<Question> {
        const Count size = now.sizeOf(Frontier);
        if (size < 2 || size > MostToChooseFrom) {
            return std::nullopt;
        }
        const Cell cell = now.cellOf(next);
        Question question{
            .prompt = isStack ? phrase("The cells on the stack went in as A, B, C and so on. Which "
                                       "is taken next?")
                              : phrase("The cells in the queue went in as A, B, C and so on. Which "
                                       "is taken next?"),
            .reason = isStack ? phrase("A stack gives back the cell that went in last, %1.",
                                       letterFor(size))
                              : phrase("A queue gives back the cell that has waited longest, A."),
            .cells = {cell},
            .isTelling = size >= 4};

        std::vector<Count> items =
            isStack ? now.topOf(Frontier, size) : now.frontOf(Frontier, size);
        if (isStack) {
            std::ranges::reverse(items);
        }
        std::map<Cell, Chip> chips; // In an order that says nothing.
        for (const Count item : items) {
            const Count number = std::ssize(question.spots) + 1;
            question.spots.push_back({now.cellOf(item), Role::Frontier, letterFor(number)});
            chips[now.cellOf(item)] = {chipText(now, item), Role::Frontier, letterFor(number)};
        }
        Structure waiting{isStack ? phrase("Stack") : phrase("Queue"),
                          phrase("%1 waiting, shown shuffled", size)};
        for (const auto &[place, chip] : chips) {
            waiting.chips.push_back(chip);
        }
        question.prepare = [waiting](Frame &frame) {
            frame.structures = {waiting};
            frame.picture.text = nullptr;
        };
        return question;
    };
    return {WhichIsNext, pose};
}

Structure entriesOf(const Moment &now, List list, Takes takes, const QString &title, Role role,
                    const std::function<QString(Count item)> &textOf, Role arriving)
{
    const Count size = now.sizeOf(list);
    const bool isStack = takes == Takes::Newest;
    Structure structure{title, isStack ? phrase("%1, newest first", size) : grouped(size)};
    for (const Count item : isStack ? now.topOf(list, Structure::MostChips)
                                    : now.frontOf(list, Structure::MostChips)) {
        const bool isNewest = std::ssize(structure.chips) == (isStack ? 0 : size - 1);
        const bool isNew = isNewest && now.hasJustAdded(list, item);
        structure.chips.push_back(role == Role::Frontier
                                      ? Chip{textOf(item), role, {}, isNew}
                                      : Chip{textOf(item), isNew ? arriving : role});
    }
    structure.more = size - std::ssize(structure.chips);
    return structure;
}

Structure waitingCells(const Moment &now, Takes takes)
{
    const bool isStack = takes == Takes::Newest;
    Structure structure =
        entriesOf(now, Frontier, takes, isStack ? phrase("Stack") : phrase("Queue"), Role::Frontier,
                  std::bind_front(chipText, std::cref(now)));
    structure.detail = isStack ? phrase("%1 waiting, top first", now.sizeOf(Frontier))
                               : phrase("%1 waiting, front first", now.sizeOf(Frontier));
    return structure;
}

} // namespace gridstep
