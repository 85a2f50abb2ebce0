#pragma once

#include "core/grid/cell_set.h"
#include "core/own/board.h"

#include <QHash>

namespace gridstep::own {

/// Marks each cell at the step that first reaches it: when it goes into a container, or its place
/// in a table is set.
class Reach
{
public:
    Reach(const State &state, const Board &board, Recorder &record)
        : m_state(state), m_board(board), m_record(record)
    {}

    /// These are told of each record after it has been applied.
    void noteHeld(const Holder &holder, Datum object);
    void noteChange(Words record);
    void noteItem(int number, Datum item);

    /// Whether any cell has been reached since this was last asked.
    bool takeNews() { return std::exchange(m_hasNews, false); }

private:
    /// An object that a variable holds, and the way to the cell in its items once that is known.
    struct Held
    {
        Named named;
        std::optional<Way> way;
    };

    void reach(std::optional<Cell> cell);

    const State &m_state;
    const Board &m_board;
    Recorder &m_record;
    std::optional<Reading> m_reading;
    QHash<int, Held> m_held;
    QHash<int, Count> m_rows; ///< By object, its place in a list of lists.
    CellSet m_reached{m_record.box()};
    bool m_hasNews = false;
};

} // namespace gridstep::own
