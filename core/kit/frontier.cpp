#include "core/kit/frontier.h"

#include <map>

namespace gridstep {

Say sayTaken(Takes takes)
{
    return takes == Takes::Newest
               ? say("Take %1 from the top of the stack: it went in last.")
               : say("Take %1 from the front of the queue: it has waited longest.");
}

Ask askWhichIsNext(Takes takes)
{
    return [takes](const Moment &now, const Step &next) -> std::optional<Question> {
        if (now.sizeOf(Frontier) < 2) {
            return std::nullopt;
        }
        const Cell cell = now.cellOf(next);
        return Question{
            .prompt = phrase("Which cell is taken next? Click it."),
            .reason =
                takes == Takes::Newest
                    ? phrase("A stack gives back the cell that went in last, %1.", now.name(cell))
                    : phrase("A queue gives back the cell that has waited longest, %1.",
                             now.name(cell)),
            .cells = {cell}};
    };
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
        structure.chips.push_back(
            {textOf(item), isNewest && now.hasJustAdded(list, item) ? arriving : role});
    }
    structure.more = size - std::ssize(structure.chips);
    return structure;
}

Structure waitingCells(const Moment &now, Takes takes)
{
    const bool isStack = takes == Takes::Newest;
    Structure structure =
        entriesOf(now, Frontier, takes, isStack ? phrase("Stack") : phrase("Queue"), Role::Frontier,
                  [&now](Count item) {
                      return now.axes().nameOf(now.cellOf(item)).remove(u'(').remove(u')');
                  });
    structure.detail = isStack ? phrase("%1 waiting, top first", now.sizeOf(Frontier))
                               : phrase("%1 waiting, front first", now.sizeOf(Frontier));
    structure.isFrontier = true;
    return structure;
}

Structure callStack(const Moment &now, List calls, const QString &function)
{
    Structure structure =
        entriesOf(now, calls, Takes::Newest, phrase("Call stack"), Role::Frontier,
                  [&](Count item) { return function + now.axes().nameOf(now.cellOf(item)); });
    structure.columns = 1;
    return structure;
}

Count numberInOrder(Picture &picture, const Trace &trace, std::string_view event)
{
    std::map<Cell, Count> order;
    for (Count index = 0; index < trace.size(); ++index) {
        const Step step = trace.step(index);
        if (const auto cell = trace.cellOf(step); cell && trace.kindOf(step).name == event) {
            order.emplace(*cell, order.size() + 1);
        }
    }
    picture.text = [order](Cell cell, bool) {
        return CellText{order.contains(cell) ? grouped(order.at(cell)) : QString()};
    };
    return std::ssize(order);
}

} // namespace gridstep
