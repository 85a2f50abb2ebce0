#pragma once

#include "core/lessons/galaxies/universe.h"

namespace gridstep::galaxies {

/// So many of the empty rows, counted from the top, and of the empty columns, from the left.
struct Gaps
{
    Count rows = 0;
    Count columns = 0;
};

// What every method keeps, for the picture.
constexpr List EmptyRows{"empty rows"};
constexpr List EmptyColumns{"empty columns"};
constexpr Value<Gaps> Opened{"opened"};
constexpr Value<Distance> Total{"total"};

/// A universe as it is drawn with some gaps open. Space carries the galaxies with it as it opens. A
/// gap too wide to draw becomes a labelled band.
class Sky
{
public:
    /// An open gap has gained `growth` more lines.
    Sky(const Universe &universe, Count growth, Gaps open);

    /// With bands on the empty lines that are `found`, all sliding from where they were `before`.
    Picture picture(Gaps found, Gaps before) const;
    /// The same sky when its empty lines have all been found, with only so many of them open: first
    /// the rows, and then the columns.
    Sky withOpen(Count lines) const;
    /// A step's picture, its total and its empty lines. `opening` is what this step has opened.
    void show(const Moment &now, Frame &frame, Gaps opening = {}) const;

    /// Where one of the input's cells is drawn.
    Cell shown(Cell cell) const { return {m_columns.shown(cell.x), m_rows.shown(cell.y)}; }
    Box rowBand(Coordinate row) const;
    Box columnBand(Coordinate column) const;
    /// A staircase between two galaxies.
    Ray path(Count from, Count to) const;

private:
    struct Stretch
    {
        const Lines *lines;
        Count open;
        Count extra; ///< Drawn cells that an open gap gains.

        Coordinate shown(Coordinate line) const
        {
            return line + extra * std::min(lines->emptyBefore[line], open);
        }
        /// The input's line under each drawn one.
        std::vector<Coordinate> originals() const;
    };

    void addGalaxies(Picture &picture, const Sky &before) const;
    void addMeasure(Picture &picture) const;

    const Universe *m_universe;
    Count m_growth;
    Stretch m_rows;
    Stretch m_columns;
};

} // namespace gridstep::galaxies
