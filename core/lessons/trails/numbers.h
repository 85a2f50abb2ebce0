#pragma once

#include "core/lessons/trails/hill.h"

#include <boost/multiprecision/cpp_int.hpp>

// Each cell has a number, which follows from those of the cell above it and the cell on its left.
// The two questions differ only in how.
namespace gridstep::trails {

/// A cell's number as a trace keeps it. It is all zero for a cell that has none yet.
struct Entry
{
    std::int64_t value : 61; ///< If it is too large for this, its logarithm in millionths.
    std::uint64_t isRounded : 1;
    std::uint64_t hasRoute : 1;
    std::uint64_t isKnown : 1;

    double log10() const;
    /// "1,234", "2.7 × 10^22", or "∞" for the cost where there is no route.
    QString text(const Hill &hill) const;
    /// The same for a cell: "1234" or "2.7e22".
    QString brief(const Hill &hill) const;
};
constexpr Layer<Entry> Entries{"entries"};

/// The least cost of a route from the start to a cell.
struct LeastCost
{
    using Number = Count;
    static constexpr Count None = std::numeric_limits<Count>::max();

    static Count ofStart(Count cost) { return cost; }
    static Count from(Count above, Count left, Count cost)
    {
        const Count least = std::min(above, left);
        return least == None ? None : least + cost;
    }
    static Entry entryOf(Count cost) { return {cost == None ? 0 : cost, 0, cost != None, 1}; }
    static QString answer(Count cost) { return cost == None ? "no route" : QString::number(cost); }
};

/// How many routes lead from the start to a cell.
struct RouteCount
{
    using Number = boost::multiprecision::cpp_int;
    static constexpr int None = 0;

    static Number ofStart(Count) { return 1; }
    static Number from(const Number &above, const Number &left, Count) { return above + left; }
    static Entry entryOf(const Number &routes);
    static QString answer(const Number &routes) { return digitsOf(routes); }
};

/// The numbers that a run has worked out, which are also its picture.
class Table
{
public:
    Table(const Hill &hill, Recorder &record);

    Entry operator[](Cell cell) const { return m_entries[cell]; }
    /// With `shades`, the cell takes its place in a ramp of colours.
    void set(Cell cell, Entry entry, bool shades = true)
    {
        m_entries.set(cell, entry);
        if (shades && m_record.isKeeping()) {
            m_record.paint(cell, toneFor(entry));
        }
    }

    /// Records the steps back along the cheapest route if it `traces` that, and then the end.
    Outcome finish(const QString &answer, bool traces) &&;

private:
    Role toneFor(Entry entry) const;

    const Hill &m_hill;
    Recorder &m_record;
    CellValues<Entry> m_entries{m_record, Entries};
    double m_largest = 1; ///< The number, or the logarithm, at the end of the ramp.
};

/// The cell before this one on a cheapest route: the one above, unless that on the left is cheaper.
template <class EntryAt>
Cell cellBefore(const Hill &hill, Cell cell, const EntryAt &entryAt)
{
    const auto reaches = [&](Cell way) {
        return hill.isOpen(cell + way) && entryAt(cell + way).hasRoute;
    };
    const bool isFromAbove =
        reaches(Up) && (!reaches(Left) || entryAt(cell + Up).value <= entryAt(cell + Left).value);
    return cell + (isFromAbove ? Up : Left);
}

/// The cells of a cheapest route, from the start. It is empty if there is no route.
std::vector<Cell> cheapestRoute(const Hill &hill);
/// The outcome of a run that found this route, with the JSON fields that all methods have.
Outcome outcomeOf(const Hill &hill, const QString &answer, std::vector<Cell> route);

/// "min(7, 9) + 3 = 10", for a cell whose number is known.
QString sumFor(const Hill &hill, const Moment &now, Cell cell);
/// Arrows to a cell from the two that its number comes from.
void drawSources(const Hill &hill, const Moment &now, Cell cell, Picture &picture);
/// Writes the numbers in their cells, and draws the last `length` cells of the cheapest route.
void showNumbers(const Hill &hill, const Moment &now, Count length, Frame &frame);
/// For the step at which a cell gets its number.
Ask askForNumber(const Hill &hill);
/// The steps "trace", where a route is wanted, and "done".
StepKinds closingSteps(const Hill &hill, bool traces);
std::vector<LegendEntry> legendFor(const Hill &hill);
/// The number of a cell, as a variable. Off the grid and on a rock it is that of no route.
QString numberAt(const Hill &hill, const Moment &now, Cell cell);

} // namespace gridstep::trails
