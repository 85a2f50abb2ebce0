#include "core/lessons/raptors/solvers.h"

namespace gridstep::raptors {
namespace {

/// Calls `judge` for each empty square, row by row, for as long as it returns true.
template <class Judge>
bool forEachEmptySquare(const Board &board, Recorder &record, Judge judge)
{
    for (const Cell square : board.box()) {
        if (square.x == 0) {
            record.step(Event::Row, square.y);
        }
        if (!board.hasRaptor(square) && !judge(square)) {
            return false;
        }
    }
    return true;
}

} // namespace

Sight look(const Board &board, Cell square, Direction direction, Recorder &record)
{
    const auto [dCol, dRow] = board.offset(direction);
    auto [col, row] = square;
    while (true) {
        row += dRow;
        col += dCol;
        if (!board.contains({col, row})) {
            record.step(eventOf(RayEvent::Edge, direction), Cell{col, row});
            return Sight::Nothing;
        }
        if (board.hasRaptor({col, row})) {
            record.step(eventOf(RayEvent::Hit, direction), Cell{col, row});
            return Sight::Raptor;
        }
        record.step(eventOf(RayEvent::Walk, direction), Cell{col, row});
    }
}

Sight lookWithTypo(const Board &board, Cell square, Direction direction, Recorder &record)
{
    const Coordinate dRow = board.offset(direction).y;
    const Cell mistyped{dRow, dRow}; // col += dRow
    for (Cell at = square;; at = at + mistyped) {
        const Cell next = at + mistyped;
        if (next == at) {
            // The state has repeated, so it will repeat for ever.
            record.step(Event::Stuck, at);
            return Sight::NeverEnds;
        }
        if (!board.contains(next) || board.hasRaptor(next)) {
            record.step(eventOf(board.contains(next) ? RayEvent::Hit : RayEvent::Edge, direction),
                        next);
            return board.contains(next) ? Sight::Raptor : Sight::Nothing;
        }
        record.step(eventOf(RayEvent::Walk, direction), next);
    }
}

SafeSquares lookFromEachSquare(const Board &board, Look along,
                               std::span<const Direction> directions, Recorder &record)
{
    CellSet safe(board.box());
    const bool ends = forEachEmptySquare(board, record, [&](Cell square) {
        record.step(Event::Square, square);
        for (const Direction direction : directions) {
            record.step(eventOf(RayEvent::Aim, direction), square);
            const Sight sight = along(board, square, direction, record);
            if (sight == Sight::Raptor) {
                record.paint(square, Role::Danger);
            }
            if (sight != Sight::Nothing) {
                return sight == Sight::Raptor;
            }
        }
        safe.insert(square);
        record.step(Event::Safe, square);
        return true;
    });
    return ends ? SafeSquares(std::move(safe)) : std::nullopt;
}

void lookFromOneSquare(const Board &board, Cell square, Look along,
                       std::span<const Direction> directions, Recorder &record)
{
    bool isInDanger = false;
    record.step(Event::Square, square);
    for (const Direction direction : directions) {
        record.step(eventOf(RayEvent::Aim, direction), square);
        const Sight sight = along(board, square, direction, record);
        if (sight == Sight::NeverEnds) {
            return;
        }
        isInDanger = isInDanger || sight == Sight::Raptor;
    }
    record.step(isInDanger ? Event::Danger : Event::Safe, square);
}

SafeSquares castRays(const Board &board, Recorder &record)
{
    CellSet threatened(board.box());
    for (const Cell raptor : board.raptors()) {
        record.step(Event::Raptor, raptor);
        for (const Direction direction : AllDirections) {
            record.step(eventOf(RayEvent::Aim, direction), raptor);
            Cell at = raptor + board.offset(direction);
            // Beyond another raptor, that one's own ray takes over.
            for (; board.contains(at) && !board.hasRaptor(at); at = at + board.offset(direction)) {
                threatened.insert(at);
                record.step(eventOf(RayEvent::Walk, direction), at);
            }
            record.step(eventOf(board.contains(at) ? RayEvent::Hit : RayEvent::Edge, direction),
                        at);
        }
    }

    CellSet safe(board.box());
    for (const Cell square : board.box()) {
        if (!board.hasRaptor(square) && !threatened.contains(square)) {
            safe.insert(square);
            record.step(Event::Safe, square);
        }
    }
    return safe;
}

SafeSquares markLines(const Board &board, Recorder &record)
{
    ThreatLines lines(board.box());
    for (const Cell raptor : board.raptors()) {
        lines.add(raptor);
        record.step(Event::Raptor, raptor);
    }

    CellSet safe(board.box());
    forEachEmptySquare(board, record, [&](Cell square) {
        if (lines.threaten(square)) {
            record.step(Event::Danger, square);
        } else {
            safe.insert(square);
            record.step(Event::Safe, square);
        }
        return true;
    });
    return safe;
}

} // namespace gridstep::raptors
