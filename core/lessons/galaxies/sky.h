#pragma once

#include "core/frame/picture.h"
#include "core/lessons/galaxies/universe.h"

namespace gridstep::galaxies {

/// How far the expansion has got at some step.
struct Stage
{
    Count rowsScanned = 0;
    Count columnsScanned = 0;
    Count rowGapsOpen = 0;
    Count columnGapsOpen = 0;
    Count galaxiesMoved = 0;
};

/// A universe as it is drawn at one stage. A gap too wide to draw becomes a labelled band.
class Sky
{
public:
    /// Every empty line gains `growth` more.
    Sky(std::shared_ptr<const Universe> universe, Count growth, const Stage &stage);

    /// The picture, with galaxies and gaps moving from where they were in `before`.
    Picture picture(const Sky &before) const;

    Cell placeOf(Count galaxy) const;
    /// Where one of the input's cells is drawn once it has moved.
    Cell shown(Cell cell) const { return {m_columns.shown(cell.x), m_rows.shown(cell.y)}; }
    Box bounds() const;
    Box rowBand(Coordinate row) const;
    Box columnBand(Coordinate column) const;
    bool isToScale() const { return m_rows.extra == m_growth; }

    /// A staircase between two galaxies.
    Ray path(Count from, Count to) const;

private:
    struct Stretch
    {
        const Lines *lines;
        Count open;
        Count extra; ///< Drawn cells that an open gap gains.

        Coordinate shown(Coordinate line) const;
        /// The input's line under a drawn one.
        Coordinate original(Coordinate drawn) const;
    };

    void addGaps(Picture &picture, const Sky &before) const;
    void addGalaxies(Picture &picture, const Sky &before) const;
    QString rulerText(Qt::Orientation orientation, Coordinate drawn) const;
    std::optional<Cell> inputUnder(Cell drawn) const;

    std::shared_ptr<const Universe> m_universe;
    Count m_growth;
    Stage m_stage;
    Stretch m_rows;
    Stretch m_columns;
};

} // namespace gridstep::galaxies
