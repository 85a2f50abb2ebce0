#pragma once

#include "core/grid/cell_set.h"
#include "core/trace/recorder.h"

// What solvers work with. Each is an ordinary container that also tells the recorder of every
// change, as part of the next step. A `Cursor` reads them back at any step.

namespace gridstep {

/// A variable whose value is kept.
template <class T>
class Watched
{
public:
    Watched(Recorder &record, Value<T> name, const T &first = {}) : m_record(record), m_name(name)
    {
        *this = first;
    }

    operator T() const { return m_value; }
    Watched &operator=(const T &value)
    {
        m_value = value;
        m_record.set(m_name, value);
        return *this;
    }
    Watched &operator+=(const T &more) { return *this = m_value + more; }

private:
    Recorder &m_record;
    Value<T> m_name;
    T m_value{};
};

/// Cells or numbered items that wait their turn. See `Stack` and `Queue`.
template <class T, bool NewestFirst>
class Waiting
{
public:
    explicit Waiting(Recorder &record, List name = Frontier) : m_record(record), m_name(name) {}

    bool empty() const { return m_front == std::ssize(m_items); }
    void push(T item)
    {
        m_items.push_back(item);
        m_record.add(m_name, item);
    }
    T pop()
    {
        m_peak = std::max(m_peak, std::ssize(m_items) - m_front);
        const T item = NewestFirst ? m_items.back() : m_items[m_front++];
        if constexpr (NewestFirst) {
            m_items.pop_back();
        } else if (m_front > 4096 && 2 * m_front > std::ssize(m_items)) {
            m_items.erase(m_items.begin(), m_items.begin() + std::exchange(m_front, 0));
        }
        m_record.remove(m_name, item);
        return item;
    }
    void clear()
    {
        while (!empty()) {
            pop();
        }
    }

    /// The most that were waiting when one was taken.
    Count peak() const { return m_peak; }

private:
    Recorder &m_record;
    List m_name;
    std::vector<T> m_items; ///< With a `std::deque`, a queue's fill takes a fifth longer.
    Count m_front = 0;
    Count m_peak = 0;
};

template <class T>
using Stack = Waiting<T, true>;

template <class T>
using Queue = Waiting<T, false>;

/// A set of cells, which have a role in the picture while they are in it.
class MarkedCells
{
public:
    MarkedCells(Recorder &record, Role role, Value<Count> size)
        : m_record(record), m_role(role), m_cells(record.box()), m_size(record, size)
    {}

    bool contains(Cell cell) const { return m_cells.contains(cell); }
    Count size() const { return m_size; }
    void insert(Cell cell) { change(cell, true); }
    void erase(Cell cell) { change(cell, false); }
    CellSet release() { return std::move(m_cells); }

private:
    void change(Cell cell, bool isIn)
    {
        if (contains(cell) != isIn) {
            m_cells.flip(cell);
            m_size += isIn ? 1 : -1;
            m_record.paint(cell, isIn ? m_role : Role::None);
        }
    }

    Recorder &m_record;
    Role m_role;
    CellSet m_cells;
    Watched<Count> m_size;
};

/// A number, or anything else of eight bytes, for each cell. All start as zero.
template <class T>
class CellValues
{
public:
    CellValues(Recorder &record, Layer<T> name)
        : m_record(record), m_name(name), m_box(record.box()), m_values(m_box.area())
    {}

    void expectNoGaps() { m_values.expectNoGaps(); }
    T operator[](Cell cell) const { return m_values[m_box.indexOf(cell)]; }
    void set(Cell cell, T value)
    {
        m_record.change(m_name, cell, std::exchange(m_values[m_box.indexOf(cell)], value), value);
    }

private:
    Recorder &m_record;
    Layer<T> m_name;
    Box m_box;
    ZeroedArray<T> m_values;
};

} // namespace gridstep
