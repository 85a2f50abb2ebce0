#include "core/lessons/galaxies/solvers.h"

namespace gridstep::galaxies {
namespace {

std::int64_t lowBits(const Distance &value)
{
    return std::int64_t(static_cast<std::uint64_t>(value & ~std::uint64_t{0}));
}

void noteTotal(Recorder &record, const Distance &total)
{
    record.note(Note::TotalLow, lowBits(total));
    record.note(Note::TotalHigh, lowBits(total >> 64));
}

/// Looks along each line. Returns how many empty ones come before each, and in all.
std::vector<Count> scan(const Lines &lines, Count length, Event event, Recorder &record)
{
    std::vector<Count> emptyBefore{0};
    for (Coordinate line = 0; line < lines.size(); ++line) {
        emptyBefore.push_back(emptyBefore.back() + (lines.galaxies[line] == 0 ? 1 : 0));
        record.touch(length);
        record.step(event, line);
    }
    return emptyBefore;
}

struct EmptyLines
{
    std::vector<Count> rowsBefore;
    std::vector<Count> columnsBefore;
};

EmptyLines findEmptyLines(const Universe &universe, Recorder &record)
{
    EmptyLines empty;
    record.step(Event::ScanRows);
    empty.rowsBefore = scan(universe.rows, universe.columns.size(), Event::Row, record);
    record.step(Event::ScanColumns);
    empty.columnsBefore = scan(universe.columns, universe.rows.size(), Event::Column, record);
    return empty;
}

Distance walkPairs(const std::vector<Position> &positions, Recorder &record)
{
    Distance total = 0;
    record.step(Event::WalkPairs);
    for (Count a = 0; a < std::ssize(positions); ++a) {
        record.note(Note::First, a);
        for (Count b = a + 1; b < std::ssize(positions); ++b) {
            total += manhattan(positions[a], positions[b]);
            noteTotal(record, total);
            record.step(Event::Pair, b);
        }
    }
    return total;
}

} // namespace

Distance sumByOffsets(const Universe &universe, Count growth, Recorder &record)
{
    const EmptyLines empty = findEmptyLines(universe, record);
    record.step(Event::Open);

    std::vector<Position> positions;
    for (const Cell galaxy : universe.galaxies) {
        const Distance row = Distance(growth) * empty.rowsBefore[galaxy.y] + galaxy.y;
        const Distance column = Distance(growth) * empty.columnsBefore[galaxy.x] + galaxy.x;
        positions.push_back({row, column});
        record.note(Note::Landing, lowBits(row + column));
        record.step(Event::Move, galaxy);
    }
    return walkPairs(positions, record);
}

Distance sumByCopying(const Universe &universe, Count factor, Recorder &record)
{
    const EmptyLines empty = findEmptyLines(universe, record);
    const Count growth = factor - 1;

    using Row = std::vector<std::uint8_t>;
    std::vector<Row> grid;
    for (Coordinate y = 0; y < universe.grid.height(); ++y) {
        const std::uint8_t *row = &universe.grid[{0, y}];
        grid.emplace_back(row, row + universe.grid.width());
    }
    for (const Coordinate y : universe.rows.empty) {
        // The copies made so far have pushed this row down.
        grid.insert(grid.begin() + y + growth * empty.rowsBefore[y], growth,
                    Row(universe.grid.width()));
        record.touch(growth * universe.grid.width());
        record.step(Event::InsertRow, y);
    }
    for (const Coordinate x : universe.columns.empty) {
        for (Row &row : grid) {
            row.insert(row.begin() + x + growth * empty.columnsBefore[x], growth, 0);
        }
        record.touch(growth * std::ssize(grid));
        record.step(Event::InsertColumn, x);
    }

    std::vector<Position> positions;
    const Box expanded = Box::ofSize(std::ssize(grid.front()), std::ssize(grid));
    for (const Cell cell : expanded) {
        if (grid[cell.y][cell.x] != 0) {
            positions.push_back({cell.y, cell.x});
        }
    }
    record.touch(expanded.area());
    record.step(Event::Collect);
    return walkPairs(positions, record);
}

Distance sumBySweeping(const Universe &universe, Count factor, Recorder &record)
{
    Distance total = 0;
    const auto sweep = [&](const Lines &lines, Event begin, Event cross) {
        Count before = 0;
        record.note(Note::Before, before);
        record.touch(universe.size());
        record.step(begin);
        for (Coordinate line = 0; line < lines.size(); ++line) {
            before += lines.galaxies[line];
            const Count width = lines.galaxies[line] == 0 ? factor : 1;
            total += Distance(width) * before * (universe.size() - before);
            record.note(Note::Before, before);
            noteTotal(record, total);
            record.step(cross, line);
        }
    };
    // A Manhattan distance is rows apart plus columns apart, so each axis can be summed alone.
    sweep(universe.rows, Event::SweepRows, Event::CrossRow);
    sweep(universe.columns, Event::SweepColumns, Event::CrossColumn);
    return total;
}

} // namespace gridstep::galaxies
