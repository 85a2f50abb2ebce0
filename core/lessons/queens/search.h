#pragma once

#include "core/kit/calls.h"
#include "core/lessons/queens/paddock.h"

// Backtracking: try a square, go on to the next row, and take the raptor off again. The methods
// differ in how they tell that a square is attacked.
namespace gridstep::queens {

enum Event : std::uint8_t {
    Begin,
    Call,
    Attacked,
    Place,
    Remove,
    Solution,
    Return,
    ReturnFull,
    Stop,
    Overflow,
    Clash,
    Done
};

/// The raptors that the waiting calls have put down.
constexpr List Standing{1};
/// Those of each solution in turn, `Paddock::side` at a time.
constexpr List Solutions{2};

/// `Guard` has `attacks(square)`, `put(square)` and `takeOff(square)`.
template <class Guard>
class Search
{
public:
    Search(const Paddock &paddock, Recorder &record) : m_paddock(paddock), m_record(record) {}

    Outcome run()
    {
        for (const Cell raptor : m_paddock.fixed) {
            m_guard.put(raptor);
            m_columns[raptor.y] = raptor.x;
        }
        const Coordinate row = m_paddock.freeRowFrom(0);
        const bool ends = !m_paddock.clashes.empty()
                          || m_calls.run([&] { m_calls.make(Begin, row, [&] { place(row); }); });
        if (ends) {
            m_record.step(m_paddock.clashes.empty() ? Done : Clash);
        }
        return (ends ? m_paddock.outcomeOf(m_count, m_first) : Outcome{StackOverflow})
            .with("placed", qint64(m_placed))
            .withDepth(m_calls.peak());
    }

private:
    void place(Coordinate row)
    {
        if (row == m_paddock.side) {
            countSolution();
            m_record.step(ReturnFull, row);
            return;
        }
        for (const Cell square : m_paddock.box.row(row)) {
            if (m_guard.attacks(square)) {
                m_record.step(Attacked, square);
                continue;
            }
            m_guard.put(square);
            m_columns[row] = square.x;
            m_record.add(Standing, square);
            m_record.step(Place, square);
            ++m_placed;

            const Coordinate next = m_paddock.freeRowFrom(row + 1);
            m_calls.make(Call, next, [&] { place(next); });
            if (m_paddock.stopsAtFirst && m_count > 0) {
                m_record.step(Stop, row);
                return;
            }

            m_guard.takeOff(square);
            m_record.remove(Standing, square);
            m_record.step(Remove, square);
        }
        m_record.step(Return, row);
    }

    void countSolution()
    {
        m_first = ++m_count == 1 ? m_columns : m_first;
        for (Coordinate row = 0; row < m_paddock.side; ++row) {
            m_record.add(Solutions, Cell{m_columns[row], row});
        }
        m_record.step(Solution);
    }

    const Paddock &m_paddock;
    Recorder &m_record;
    Guard m_guard{m_paddock, m_record};
    CallStack m_calls{m_record, mostCalls(m_paddock.options()), Overflow};
    Columns m_columns = Columns(m_paddock.side);
    Columns m_first;
    Count m_count = 0;
    Count m_placed = 0;
};

/// What one method has of its own.
struct Searching
{
    std::function<Outcome(Recorder &)> solve;
    QString test;    ///< The pseudocode for: this square is attacked,
    QString put;     ///< put a raptor on it,
    QString takeOff; ///< and take that off again, with its tag.
    StepKinds steps; ///< `Attacked`, `Place` and `Remove`.
    std::function<void(const Moment &, Frame &)> show;
    ByHand byHand;
};

Result<Script> searchScript(const Paddock &paddock, Searching searching);

/// The raptors on the board at this step, row by row.
std::vector<Cell> raptorsAt(const Paddock &paddock, const Moment &now);

/// Adds the search tree, at small sizes, and the solutions so far to a script's pictures.
void showBeside(const Paddock &paddock, Script &script);

} // namespace gridstep::queens
