#include "core/lessons/galaxies/scan_and_walk.h"

// Really inserts the rows and columns.

namespace gridstep::galaxies {
namespace {

Outcome sumByCopying(const Universe &universe, Recorder &record)
{
    const EmptyLines empty = findEmptyLines(universe, record);
    const Count copies = universe.factor - 1;
    const Count width = universe.columns.size();
    std::vector<std::vector<std::uint8_t>> grid(universe.rows.size());
    for (Coordinate y = 0; y < universe.rows.size(); ++y) {
        grid[y].assign(universe.cells().row(y).begin(), universe.cells().row(y).end());
    }

    // The copies made so far have pushed each later line along.
    Gaps opened;
    for (const Coordinate y : empty.rows) {
        grid.insert(grid.begin() + y + copies * opened.rows++, copies,
                    std::vector<std::uint8_t>(width));
        record.set(Opened, opened);
        record.touch(copies * width);
        record.step("insert-row", y);
    }
    for (const Coordinate x : empty.columns) {
        for (std::vector<std::uint8_t> &row : grid) {
            row.insert(row.begin() + x + copies * opened.columns, copies, 0);
        }
        ++opened.columns;
        record.set(Opened, opened);
        record.touch(copies * std::ssize(grid));
        record.step("insert-column", x);
    }

    std::vector<Position> positions;
    const Box expanded = Box::ofSize(std::ssize(grid.front()), std::ssize(grid));
    for (const Cell cell : expanded) {
        if (grid[cell.y][cell.x] != 0) {
            positions.push_back({cell.y, cell.x});
        }
    }
    record.touch(expanded.area());
    record.step("collect");
    return universe.outcomeOf(walkPairs(positions, record), copies, record);
}

Failure checkItFits(const Universe &universe)
{
    // The product of two sides can pass even 128 bits.
    using Wide = boost::multiprecision::uint256_t;
    const Position end = universe.expanded(universe.box().high + Cell{1, 1}, universe.factor - 1);
    const Wide cells = Wide(end.row) * end.column;
    if (cells <= limits::CopiedCells && std::max(end.row, end.column) <= limits::LongestSide) {
        return std::nullopt;
    }
    return Error{
        phrase("copying would need %1 cells (%2 rows by %3 columns), and the limit is %4 "
               "cells and %5 a side; use a method that does not copy, such as pairs or sweep",
               cells, end.row, end.column, limits::CopiedCells, limits::LongestSide)};
}

Variables variables(const Universe &universe, const Moment &now)
{
    Variables all = scanAndWalkVariables(universe, universe.factor - 1, now);
    if (now.is("insert-row", "insert-column", "collect")) {
        const Count done = now.is("insert-row") ? now[Opened].rows : now[Opened].columns;
        all.push_back({"n", now.is("collect") ? QString() : grouped(done - 1)});
        all.push_back({"more", grouped(universe.factor - 1)});
    }
    return all;
}

void show(const Universe &universe, const Moment &now, Frame &frame)
{
    const Sky sky(universe, universe.factor - 1, now[Opened]);
    sky.show(now, frame, {now.is("insert-row") ? 1 : 0, now.is("insert-column") ? 1 : 0});
    showScanAndWalk(sky, now, frame);
    if (now.is("insert-row", "insert-column")) {
        frame.picture.bands.push_back(
            {now.is("insert-row") ? sky.rowBand(now.item()) : sky.columnBand(now.item()),
             Role::Current});
    }
}

Result<Script> script(const Universe &universe)
{
    if (const Failure failure = checkItFits(universe)) {
        return *failure;
    }
    const Count copies = universe.factor - 1;
    const StepKinds own{
        {"insert-row", Level::Cell, Subject::Item,
         sayCount("What was row %1 is empty: insert %n copies, and all below moves down.",
                  "What was row %1 is empty: insert %n copy, and all below moves down.", copies,
                  ItsItem)},
        {"insert-column", Level::Cell, Subject::Item,
         sayCount("What was column %1 is empty: insert %n copies, and all beyond moves right.",
                  "What was column %1 is empty: insert %n copy, and all beyond moves right.",
                  copies, ItsItem)},
        {"collect", Level::Phase, Subject::Item,
         say("Search the whole of the larger grid to find its galaxies again.")},
    };
    return Script{.solve = std::bind_front(sumByCopying, std::cref(universe)),
                  .steps = scanAndWalkSteps(universe, copies) + own,
                  .variables = std::bind_front(variables, std::cref(universe)),
                  .show = std::bind_front(show, std::cref(universe)),
                  .byHand = pairsByHand(
                      universe, phrase("Draw the larger grid in full, with every copy of each "
                                       "empty line. Then measure each pair once on it."))};
}

} // namespace

Method copy()
{
    return {"copy", phrase("Copy rows and columns"), script};
}

} // namespace gridstep::galaxies
