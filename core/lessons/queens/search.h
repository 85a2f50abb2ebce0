#pragma once

#include "core/kit/calls.h"
#include "core/lessons/queens/paddock.h"

// Backtracking: try a square, go on to the next row, and take the raptor off again. The methods
// differ in how they tell that a square is attacked.
namespace gridstep::queens {

/// The raptors that the waiting calls have put down.
constexpr List Standing{"standing"};
/// Those of each solution in turn, `Paddock::side` at a time.
constexpr List Solutions{"solutions"};

/// `Guard` has `attacks(square)`, `put(square)` and `takeOff(square)`, which makes a step.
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
        const bool ends = !m_paddock.clashes.empty() || m_calls.run([&] {
            m_calls.make("call.first", row, [&] { place(row); });
        });
        if (ends) {
            m_record.step(m_paddock.clashes.empty() ? StepTag("done") : "done.clash");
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
            m_record.step("return.full", row);
            return;
        }
        for (const Cell square : m_paddock.box.row(row)) {
            if (m_guard.attacks(square)) {
                m_record.step("attacked", square);
                continue;
            }
            m_guard.put(square);
            m_columns[row] = square.x;
            m_record.add(Standing, square);
            m_record.step("place", square);
            ++m_placed;

            const Coordinate next = m_paddock.freeRowFrom(row + 1);
            m_calls.make("call", next, [&] { place(next); });
            if (m_paddock.stopsAtFirst && m_count > 0) {
                m_record.step("return.found", row);
                return;
            }

            m_record.remove(Standing, square);
            m_guard.takeOff(square);
        }
        m_record.step("return", row);
    }

    void countSolution()
    {
        m_first = ++m_count == 1 ? m_columns : m_first;
        for (Coordinate row = 0; row < m_paddock.side; ++row) {
            m_record.add(Solutions, Cell{m_columns[row], row});
        }
        m_record.step("solution");
    }

    const Paddock &m_paddock;
    Recorder &m_record;
    Guard m_guard{m_paddock, m_record};
    CallStack m_calls{m_record, mostCalls(m_paddock.options())};
    Columns m_columns = Columns(m_paddock.side);
    Columns m_first;
    Count m_count = 0;
    Count m_placed = 0;
};

/// What one method has of its own.
struct Searching
{
    std::function<Outcome(Recorder &)> solve;
    StepKinds steps; ///< "attacked", "place", and the one that follows the call.
    std::function<void(const Moment &, Frame &)> show;
    ByHand byHand;
};

Result<Script> searchScript(const Paddock &paddock, Searching searching);

/// The raptors on the board at this step, row by row.
std::vector<Cell> raptorsAt(const Paddock &paddock, const Moment &now);

/// Adds the search tree, at small sizes, and the solutions so far to a script's pictures.
void showBeside(const Paddock &paddock, Script &script);

} // namespace gridstep::queens
