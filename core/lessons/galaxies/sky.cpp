#include "core/lessons/galaxies/sky.h"

#include "core/text/phrase.h"

namespace gridstep::galaxies {
namespace {

constexpr Count MostToScale = 5;
constexpr Count BandExtra = 1;
constexpr Count MostTokens = 3000;

} // namespace

Coordinate Sky::Stretch::shown(Coordinate line) const
{
    return line + extra * (line < lines->size() ? std::min(lines->emptyBefore[line], open) : open);
}

Coordinate Sky::Stretch::original(Coordinate drawn) const
{
    Coordinate low = 0;
    for (Coordinate high = lines->size() - 1; low < high;) {
        const Coordinate middle = (low + high + 1) / 2;
        if (shown(middle) <= drawn) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

Sky::Sky(std::shared_ptr<const Universe> universe, Count growth, const Stage &stage)
    : m_universe(std::move(universe)),
      m_growth(growth),
      m_stage(stage),
      m_rows{&m_universe->rows, stage.rowGapsOpen, growth <= MostToScale ? growth : BandExtra},
      m_columns{&m_universe->columns, stage.columnGapsOpen, m_rows.extra}
{}

Box Sky::bounds() const
{
    const Cell size = shown({m_universe->grid.width(), m_universe->grid.height()});
    return Box::ofSize(size.x, size.y);
}

Box Sky::rowBand(Coordinate row) const
{
    return {{0, m_rows.shown(row)}, {bounds().high.x, m_rows.shown(row + 1) - 1}};
}

Box Sky::columnBand(Coordinate column) const
{
    return {{m_columns.shown(column), 0}, {m_columns.shown(column + 1) - 1, bounds().high.y}};
}

Cell Sky::placeOf(Count galaxy) const
{
    const Cell cell = m_universe->galaxies[galaxy];
    return galaxy < m_stage.galaxiesMoved ? shown(cell) : cell;
}

Ray Sky::path(Count from, Count to) const
{
    Ray ray{.cells = {placeOf(from)}};
    const Cell apart = placeOf(to) - placeOf(from);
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

QString Sky::rulerText(Qt::Orientation orientation, Coordinate drawn) const
{
    const Stretch &axis = orientation == Qt::Horizontal ? m_columns : m_rows;
    const Coordinate line = axis.original(drawn);
    const Count gaps =
        std::min(axis.lines->emptyBefore[line], axis.open) + (drawn > axis.shown(line) ? 1 : 0);
    return digitsOf(Distance(m_growth) * gaps + line);
}

std::optional<Cell> Sky::inputUnder(Cell drawn) const
{
    if (!bounds().contains(drawn)) {
        return std::nullopt;
    }
    const bool hasYetToMove = m_universe->grid.contains(drawn) && m_universe->grid[drawn] != 0
                              && m_universe->indexOf(drawn) >= m_stage.galaxiesMoved;
    return hasYetToMove ? drawn : Cell{m_columns.original(drawn.x), m_rows.original(drawn.y)};
}

void Sky::addGaps(Picture &picture, const Sky &before) const
{
    const auto add = [&](const Stretch &axis, Count scanned, Box (Sky::*band)(Coordinate) const) {
        for (const Coordinate line : axis.lines->empty) {
            const bool isLabelled = !isToScale() && axis.lines->emptyBefore[line] < axis.open;
            if (line < scanned) {
                picture.bands.push_back({(this->*band)(line), Role::Gap,
                                         isLabelled ? "× " + grouped(m_growth + 1) : QString(),
                                         (before.*band)(line)});
            }
        }
    };
    add(m_rows, m_stage.rowsScanned, &Sky::rowBand);
    add(m_columns, m_stage.columnsScanned, &Sky::columnBand);
}

void Sky::addGalaxies(Picture &picture, const Sky &before) const
{
    const bool hasOpened = m_stage.rowGapsOpen + m_stage.columnGapsOpen > 0;
    const Role unmoved = hasOpened ? Role::Ghost : Role::Galaxy;
    if (m_universe->size() <= MostTokens) {
        picture.ground = groundOf([](Cell) { return Role::Open; });
        for (Count i = 0; i < m_universe->size(); ++i) {
            picture.tokens.push_back({centreOf(placeOf(i)), centreOf(before.placeOf(i)),
                                      i < m_stage.galaxiesMoved ? Role::Galaxy : unmoved,
                                      QString::number(i + 1)});
        }
        return;
    }

    // Too many to slide one by one, so they become part of the ground.
    const auto originals = [](const Stretch &axis) {
        std::vector<Coordinate> lines(axis.shown(axis.lines->size()));
        for (Coordinate line = 0; line < axis.lines->size(); ++line) {
            std::fill(lines.begin() + axis.shown(line), lines.begin() + axis.shown(line + 1), line);
        }
        return lines;
    };
    const Box box = m_universe->grid.box();
    const Count firstUnmoved = m_stage.galaxiesMoved < m_universe->size()
                                   ? box.indexOf(m_universe->galaxies[m_stage.galaxiesMoved])
                                   : box.area();
    picture.ground = groundOf([universe = m_universe, xs = originals(m_columns),
                               ys = originals(m_rows), box, firstUnmoved, unmoved](Cell cell) {
        const Cell source{xs[cell.x], ys[cell.y]};
        if (universe->grid[source] != 0 && box.indexOf(source) < firstUnmoved) {
            return Role::Galaxy;
        }
        return box.contains(cell) && box.indexOf(cell) >= firstUnmoved && universe->grid[cell] != 0
                   ? unmoved
                   : Role::Open;
    });
}

Picture Sky::picture(const Sky &before) const
{
    Picture picture{.bounds = bounds(), .extent = bounds(), .axes = {.rowFirst = true}};
    addGaps(picture, before);
    addGalaxies(picture, before);
    if (!isToScale()) {
        picture.axes.label = [sky = *this](Qt::Orientation orientation, Coordinate at) {
            return sky.rulerText(orientation, at);
        };
    }
    picture.toInput = [sky = *this](Cell cell) { return sky.inputUnder(cell); };
    picture.explain = [sky = *this, axes = picture.axes](Cell cell) {
        const Cell source = sky.inputUnder(cell).value_or(Cell{});
        const Count index = sky.m_universe->indexOf(source);
        if (sky.m_universe->grid[source] == 0 || sky.placeOf(index) != cell) {
            return axes.nameOf(cell);
        }
        const QString origin = pairText(source.y, source.x);
        return source == cell
                   ? phrase("Galaxy %1 at %2", index + 1, origin)
                   : phrase("Galaxy %1 at %2, from %3", index + 1, axes.nameOf(cell), origin);
    };
    return picture;
}

} // namespace gridstep::galaxies
