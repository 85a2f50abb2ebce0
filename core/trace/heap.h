#pragma once

#include "core/grid/cell_set.h"
#include "core/grid/rank_queue.h"
#include "core/trace/recorder.h"

namespace gridstep {

/// Cells that wait their turn, the lowest rank first. Like those in containers.h, it logs itself.
class Heap
{
public:
    /// `unit` is about what one move adds to a priority.
    Heap(Recorder &record, Count unit, List name = Frontier)
        : m_record(record), m_name(name), m_ranks(unit), m_waiting(record.box())
    {}

    bool empty() const { return m_size == 0; }

    /// Adds a cell, or moves it forwards if it is waiting already.
    void put(const Rank &rank)
    {
        m_ranks.push(rank);
        if (const Cell cell = rank.cell(); !m_waiting.contains(cell)) {
            m_waiting.flip(cell);
            ++m_size;
            m_record.add(m_name, cell);
        }
    }

    Cell pop()
    {
        // A cell that was moved forwards has left its old rank behind.
        Cell cell = m_ranks.pop().cell();
        while (!m_waiting.contains(cell)) {
            cell = m_ranks.pop().cell();
        }
        m_waiting.flip(cell);
        m_peak = std::max(m_peak, m_size--);
        m_record.remove(m_name, cell);
        return cell;
    }

    /// The most that were waiting when one was taken.
    Count peak() const { return m_peak; }

private:
    Recorder &m_record;
    List m_name;
    RankQueue m_ranks;
    CellSet m_waiting;
    Count m_size = 0;
    Count m_peak = 0;
};

} // namespace gridstep
