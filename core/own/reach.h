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
    void noteRead(Datum key);

    /// Whether any cell has been reached since this was last asked.
    bool takeNews() { return std::exchange(m_hasNews, false); }

private:
    /// An object that a variable holds, and the way to the cell in its items once that is known.
    struct Held
    {
        Named named;
        std::optional<Way> way;
        Count staleAt = 0; ///< When to look again at how far the way is shifted.
    };

    /// As long as tables are only written, in reading order, the input is being read in, which
    /// reaches nothing. But a single cell is where a search starts.
    struct Setup
    {
        Count writes = 0;
        int table = 0;
        Cell last;
    };

    void noteWrite(int table, Cell index);
    void endSetup();
    void reachIn(int table, Cell index);
    const Reading &reading();
    void reach(std::optional<Cell> cell);

    const State &m_state;
    const Board &m_board;
    Recorder &m_record;
    std::optional<Reading> m_plain;   ///< It believes every family.
    std::optional<Reading> m_reading; ///< It knows how the tables lie, as of a recent step.
    Count m_staleAt = 0;
    QHash<int, std::optional<Laid>> m_laid; ///< By table, as `m_reading` has it.
    QHash<int, Held> m_held;
    std::vector<Named> m_attributes;          ///< The latest list that each has held.
    QHash<int, std::pair<int, Count>> m_rows; ///< By object, its table and its place there.
    std::optional<Setup> m_setup = Setup{0, 0, {}};
    CellSet m_reached{m_record.box()};
    bool m_hasNews = false;
};

} // namespace gridstep::own
