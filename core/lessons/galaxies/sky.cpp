#include "core/lessons/galaxies/sky.h"
#include "core/kit/frontier.h"

namespace gridstep::galaxies {

constexpr Count MostToScale = 5;

std::vector<Coordinate> Sky::Stretch::originals() const
{
    std::vector<Coordinate> under;
    for (Coordinate line = 0; line < lines->size(); ++line) {
        under.resize(shown(line + 1), line);
    }
    return under;
}

Sky::Sky(const Universe &universe, Count growth, Gaps open)
    : m_universe(&universe),
      m_growth(growth),
      m_rows{&universe.rows, open.rows, growth <= MostToScale ? growth : 1},
      m_columns{&universe.columns, open.columns, m_rows.extra}
{}

Sky Sky::withOpen(Count lines) const
{
    const Count rows = std::min<Count>(lines, std::ssize(m_rows.lines->empty));
    return {*m_universe,
            m_growth,
            {rows, std::min<Count>(lines - rows, std::ssize(m_columns.lines->empty))}};
}

Box Sky::rowBand(Coordinate row) const
{
    return {shown({0, row}), shown({m_columns.lines->size(), row + 1}) - Cell{1, 1}};
}

Box Sky::columnBand(Coordinate column) const
{
    return {shown({column, 0}), shown({column + 1, m_rows.lines->size()}) - Cell{1, 1}};
}

Ray Sky::path(Count from, Count to) const
{
    Ray ray{.cells = {shown(m_universe->galaxy(from))},
            .label = wordFor(m_universe->distance(from, to, m_growth))};
    const Cell apart = shown(m_universe->galaxy(to)) - ray.cells.front();
    const Cell length{std::abs(apart.x), std::abs(apart.y)};
    for (Cell done; done != length;) {
        // Step along whichever axis is behind the straight line.
        const bool goesAcross = (2 * done.x + 1) * length.y < (2 * done.y + 1) * length.x;
        ++(goesAcross ? done.x : done.y);
        ray.cells.push_back(ray.cells.front()
                            + Cell{apart.x < 0 ? -done.x : done.x, apart.y < 0 ? -done.y : done.y});
    }
    return ray;
}

void Sky::addGalaxies(Picture &picture, const Sky &before) const
{
    constexpr Count MostTokens = 3000;
    const auto under = [xs = m_columns.originals(), ys = m_rows.originals()](Cell cell) {
        return Cell{xs[cell.x], ys[cell.y]};
    };
    picture.toInput = [under, bounds = picture.bounds](Cell cell) {
        return bounds.contains(cell) ? std::optional(under(cell)) : std::nullopt;
    };
    picture.explain = [under, &universe = *m_universe, axes = picture.axes](Cell cell) {
        const Cell source = under(cell);
        const Count number = universe.indexOf(source) + 1;
        if (universe.cells()[source] == 0) {
            return axes.nameOf(cell);
        }
        return source == cell ? phrase("Galaxy %1 at %2", number, axes.nameOf(cell))
                              : phrase("Galaxy %1 at %2, from %3", number, axes.nameOf(cell),
                                       universe.axes().nameOf(source));
    };
    if (m_universe->size() > MostTokens) {
        // Too many to slide one by one, so they become part of the ground.
        picture.ground = groundOf([under, &cells = m_universe->cells()](Cell cell) {
            return cells[under(cell)] != 0 ? Role::Mover : Role::Ground;
        });
        return;
    }
    picture.ground = plainGround();
    for (const Cell galaxy : m_universe->galaxies()) {
        picture.tokens.push_back({centreOf(shown(galaxy)), centreOf(before.shown(galaxy)),
                                  Role::Mover, QString::number(picture.tokens.size() + 1)});
    }
}

void Sky::addMeasure(Picture &picture) const
{
    const auto [a, b] = m_universe->options()[Measured];
    if (a == 0) {
        return;
    }
    Ray ray = path(a - 1, b - 1);
    picture.spots = {{ray.cells.front(), Role::Path}, {ray.cells.back(), Role::Path}};
    if (a != b) {
        ray.role = Role::Path;
        ray.label = phrase("%1 before, %2 after", wordFor(m_universe->distance(a - 1, b - 1, 0)),
                           ray.label);
        picture.rays.push_back(ray);
    }
}

Picture Sky::picture(Gaps found, Gaps before) const
{
    const Box bounds = rowBand(0).united(columnBand(0));
    const Sky earlier(*m_universe, m_growth, before);
    // The whole of the expanded sky is framed from the start, so the camera need not move.
    const Sky expanded = withOpen(m_rows.lines->size() + m_columns.lines->size());
    Picture picture{.bounds = bounds,
                    .extent = expanded.rowBand(0).united(expanded.columnBand(0)),
                    .axes = m_universe->axes()};
    const auto addBands = [&](const Stretch &axis, Count count,
                              Box (Sky::*band)(Coordinate) const) {
        for (Count gap = 0; gap < count; ++gap) {
            const Coordinate line = axis.lines->empty[gap];
            picture.bands.push_back({(this->*band)(line), Role::Gap, {}, (earlier.*band)(line)});
        }
    };
    addBands(m_rows, found.rows, &Sky::rowBand);
    addBands(m_columns, found.columns, &Sky::columnBand);
    if (m_growth > MostToScale) {
        // The words stand above the grid, and are as wide as a narrow one needs.
        const double high = std::max(1.0, double(picture.extent.width()) / 15);
        picture.extent.low.y -= Coordinate(std::ceil(high));
        if (m_rows.open + m_columns.open > 0) {
            picture.captions.push_back({{-0.5, -0.5 - high, double(picture.extent.width()), high},
                                        phrase("Each shaded band is %1 wide", m_growth + 1)});
        }
        picture.axes.label = [sky = *this, xs = m_columns.originals(), ys = m_rows.originals()](
                                 Qt::Orientation orientation, Coordinate drawn) {
            const Stretch &axis = orientation == Qt::Horizontal ? sky.m_columns : sky.m_rows;
            const std::vector<Coordinate> &under = orientation == Qt::Horizontal ? xs : ys;
            const Coordinate line = under[std::clamp<Coordinate>(drawn, 0, std::ssize(under) - 1)];
            const Count gaps = std::min(axis.lines->emptyBefore[line], axis.open)
                               + (drawn > axis.shown(line) ? 1 : 0);
            return digitsOf(Distance(sky.m_growth) * gaps + line);
        };
    }
    addGalaxies(picture, earlier);
    addMeasure(picture);
    return picture;
}

void Sky::show(const Moment &now, Frame &frame, Gaps opening) const
{
    const Gaps found{now.sizeOf(EmptyRows), now.sizeOf(EmptyColumns)};
    frame.picture = picture(found, {m_rows.open - opening.rows, m_columns.open - opening.columns});
    frame.tally = {phrase("total"), wordFor(now[Total])};
    frame.structures = {entriesOf(now, EmptyRows, Takes::Oldest, phrase("Empty rows"), Role::Gap,
                                  qOverload<Count>(grouped)),
                        entriesOf(now, EmptyColumns, Takes::Oldest, phrase("Empty columns"),
                                  Role::Gap, qOverload<Count>(grouped))};
    if (m_rows.open + m_columns.open > 0) {
        // The rulers have moved on from these numbers.
        frame.structures[0].title = phrase("Rows");
        frame.structures[1].title = phrase("Columns");
        frame.structures[0].detail = frame.structures[1].detail = phrase("were empty");
    }
}

} // namespace gridstep::galaxies
