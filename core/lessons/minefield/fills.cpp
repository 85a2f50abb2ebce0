#include "core/lessons/minefield/fills.h"

#include "core/grid/frontier.h"

namespace gridstep::minefield {
namespace {

/// Depth first and breadth first are one algorithm. Only the frontier differs.
template <class Frontier>
Region fill(const Minefield &field, Recorder &record)
{
    CellSet marked(field.box());
    Frontier frontier;

    marked.insert(field.start());
    frontier.push(field.start());
    record.step(Event::Start, field.start());

    while (!frontier.empty()) {
        const Cell here = frontier.pop();
        record.step(Event::Take, here);

#pragma GCC unroll 4 // Only for speed.
        for (const Cell next : neighbours(here)) {
            if (marked.contains(next)) {
                record.step(Event::AlreadyMarked, next);
            } else if (field.isOutside(next)) {
                record.step(Event::Outside, next);
            } else if (field.isMine(next)) {
                record.step(Event::Mine, next);
            } else {
                // Marking now, not when it is taken, keeps a cell from waiting twice.
                marked.insert(next);
                frontier.push(next);
                record.step(Event::Push, next);
            }
        }
    }
    return {std::move(marked), frontier.peak()};
}

} // namespace

Region fillWithStack(const Minefield &field, Recorder &record)
{
    return fill<Stack<Cell>>(field, record);
}

Region fillWithQueue(const Minefield &field, Recorder &record)
{
    return fill<Queue<Cell>>(field, record);
}

Region fillByRuns(const Minefield &field, Recorder &record)
{
    constexpr Cell Right{1, 0};
    constexpr std::array<Cell, 2> AboveAndBelow{{{0, 1}, {0, -1}}};
    CellSet marked(field.box());
    Stack<Cell> seeds;
    const auto isOpen = [&](Cell cell) {
        return !marked.contains(cell) && !field.isOutside(cell) && !field.isMine(cell);
    };

    seeds.push(field.start());
    record.step(Event::Start, field.start());

    while (!seeds.empty()) {
        Cell here = seeds.pop();
        record.step(Event::Take, here);
        if (marked.contains(here)) {
            record.step(Event::AlreadyMarked, here);
            continue;
        }
        while (isOpen(here - Right)) {
            here = here - Right;
            record.step(Event::Slide, here);
        }

        std::array<bool, 2> isInRun{};
        for (; isOpen(here); here = here + Right) {
            marked.insert(here);
            record.step(Event::Fill, here);

            // One seed is enough for a whole run of the row above or below.
            for (const int side : {0, 1}) {
                const Cell next = here + AboveAndBelow[side];
                if (isOpen(next) && !isInRun[side]) {
                    seeds.push(next);
                    record.step(Event::Push, next);
                } else {
                    record.step(Event::Peek, next);
                }
                isInRun[side] = isOpen(next);
            }
        }
        record.step(field.isOutside(here) ? Event::Outside : Event::Mine, here);
    }
    return {std::move(marked), seeds.peak()};
}

Count countSafe(const Minefield &field, Recorder &record)
{
    Count area = 0;
    for (const Cell cell : field.edge()) {
        if (field.isMine(cell)) {
            record.step(Event::Mine, cell);
        } else {
            // Safe is not the same as reachable: this counts islands too.
            ++area;
            record.step(Event::Safe, cell);
        }
    }
    return area;
}

} // namespace gridstep::minefield
