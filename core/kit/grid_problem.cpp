#include "core/kit/grid_problem.h"

#include "core/kit/lesson.h"

namespace gridstep {
namespace {

std::optional<Cell> placeOf(const Tile &tile, const Options &options)
{
    return tile.marker != nullptr ? options.find(*tile.marker) : std::nullopt;
}

} // namespace

GridProblem::GridProblem(Setup setup, Axes axes)
    : Problem(std::move(setup)),
      m_axes(std::move(axes)),
      m_cells(scene().input->model, &grid().cells)
{
    if (m_axes.yUp) {
        m_cells = std::make_shared<TileCells>(cellsOf(m_setup, true));
    }
    for (const Tile &tile : grid().set.tiles) {
        clearUnder(tile);
    }
    if (m_setup.lesson->option(Size.id) != nullptr) {
        m_setup.options.set(Size, {box().height(), box().width()});
    }
    m_setup.summary = phrase("%1 × %2", box().height(), box().width());
}

void GridProblem::clearUnder(const Tile &marker)
{
    const auto place = placeOf(marker, options());
    if (place && isBlocked(*place)) {
        const auto cleared = std::make_shared<TileCells>(cells());
        (*cleared)[*place] = 0;
        m_cells = cleared;
        m_setup.notices << phrase("%1: the wall at %2 gives way.", marker.marker->label,
                                  m_axes.nameOf(*place));
    }
}

std::vector<Cell> GridProblem::markers() const
{
    std::vector<Cell> places;
    for (const Tile &tile : grid().set.tiles) {
        if (const auto place = placeOf(tile, options())) {
            places.push_back(*place);
        }
    }
    return places;
}

Picture GridProblem::board() const
{
    Picture picture{.bounds = box(), .extent = box(), .axes = m_axes};
    std::array<Role, 256> roles{};
    std::ranges::transform(grid().set.tiles, roles.begin(), &Tile::role);
    picture.ground = groundOf(m_cells, [roles](std::uint8_t tile) { return roles[tile]; });
    picture.explain = [this](Cell cell) {
        const QString what = grid().set.tiles[cells()[cell]].legend;
        return what.isEmpty() ? m_axes.nameOf(cell) : phrase("%1: %2", m_axes.nameOf(cell), what);
    };
    for (const Tile &tile : grid().set.tiles) {
        if (const auto place = placeOf(tile, options())) {
            picture.tokens.push_back({centreOf(*place), centreOf(*place), tile.role});
        }
    }
    return picture;
}

Result<QString> GridProblem::plainText() const
{
    return QString("%1 %2\n").arg(box().height()).arg(box().width())
           + TileGrid(grid().set, cells()).text(options());
}

const Tile *GridProblem::tileOf(const QString &brush) const
{
    const auto tiles = grid().set.tiles;
    const auto found =
        std::ranges::find_if(tiles, [&brush](const Tile &tile) { return brush == tile.brush.id; });
    return found == tiles.end() || brush.isEmpty() ? nullptr : &*found;
}

/// A stroke takes its brush's marker, or else one that is still to be placed or is under it.
const Tile *GridProblem::markerTaken(const QString &brush, Cell cell) const
{
    const Tile *taken = tileOf(brush);
    if (taken != nullptr && taken->marker != nullptr) {
        return taken;
    }
    const bool places = std::exchange(taken, nullptr) != nullptr;
    // The table has them in the order that they are drawn, so the last is on top.
    for (const Tile &tile : grid().set.tiles) {
        const auto place = placeOf(tile, options());
        if (tile.marker != nullptr && (place ? *place == cell : places)) {
            taken = &tile;
        }
    }
    return taken;
}

bool GridProblem::grabs(const QString &brush, Cell cell) const
{
    if (!box().contains(cell)) {
        return false;
    }
    const Tile *tile = tileOf(brush);
    return markerTaken(brush, cell) != nullptr
           || (tile != nullptr && (!tile->isPiece || tile == &grid().set.tiles[cells()[cell]]));
}

std::map<Cell, std::uint8_t> GridProblem::changesBy(const Stroke &stroke, const Tile &tile) const
{
    auto kind = std::uint8_t(&tile - grid().set.tiles.data());
    const Cell first = stroke.cells.front();
    bool takesAway = cells()[first] == kind;
    if (const int number = grid().set.tiles[cells()[first]].number;
        tile.number > 0 && number != 0) {
        // A drag spreads the number that it begins on. A click counts on, and after 9 rubs out.
        const bool counts = stroke.cells.size() == 1 || number == Tile::OwnNumber;
        takesAway = counts && (number == 9 || number == Tile::OwnNumber);
        kind = std::uint8_t(cells()[first] + (counts && !takesAway ? 1 : 0));
    }
    std::map<Cell, std::uint8_t> changes;
    if (tile.isPiece && stroke.cells.size() > 1) {
        // A dragged piece stays on the last free cell that it passed over.
        const Cell landing =
            *std::find_if(stroke.cells.rbegin(), stroke.cells.rend(), [&](Cell cell) {
                return cell == first || (box().contains(cell) && cells()[cell] == 0);
            });
        changes[first] = 0;
        changes[landing] = kind;
        return changes;
    }
    // A stroke that begins on its own kind of tile rubs that out.
    for (const Cell cell : stroke.cells) {
        if (box().contains(cell) && markerTaken({}, cell) == nullptr
            && (!takesAway || cells()[cell] == kind)) {
            changes[cell] = takesAway ? 0 : kind;
        }
    }
    return changes;
}

std::optional<Scene> GridProblem::edit(const Stroke &stroke) const
{
    const Cell first = stroke.cells.front();
    if (!box().contains(first)) {
        return std::nullopt;
    }
    // From here on the markers are in the options, which keeps the ground under them.
    Scene edited = scene();
    edited.options.fillFrom(edited.input->implied);
    for (const Tile &tile : grid().set.tiles) {
        if (const auto place = placeOf(tile, options())) {
            edited.options.set(*tile.marker, *place);
        }
    }
    if (const Tile *taken = markerTaken(stroke.brush, first)) {
        const Cell landing = *std::find_if(stroke.cells.rbegin(), stroke.cells.rend(),
                                           [this](Cell cell) { return box().contains(cell); });
        edited.options.set(*taken->marker, landing);
        return landing == placeOf(*taken, options()) ? std::nullopt : std::optional(edited);
    }

    const Tile *tile = tileOf(stroke.brush);
    if (tile == nullptr) {
        return std::nullopt;
    }
    Patch patch;
    for (const auto &[cell, kind] : changesBy(stroke, *tile)) {
        const Cell stored{cell.x, m_axes.yUp ? box().high.y - cell.y : cell.y};
        if (const auto bits = std::uint8_t(grid().cells[stored] ^ kind); bits != 0) {
            patch.flips.push_back({std::uint32_t(box().indexOf(stored)), bits});
        }
    }
    if (patch.flips.empty()) {
        return std::nullopt;
    }
    edited.input = editedInput(grid().patched(patch));
    return edited;
}

Input GridProblem::editedInput(std::shared_ptr<const TileGrid> model) const
{
    const QString name = scene().input->name;
    const bool isMarked = name.endsWith(phrase("%1 (edited)", QString()));
    return {.name = isMarked ? name : phrase("%1 (edited)", name), .model = std::move(model)};
}

Failure GridProblem::check(Setup &setup)
{
    const TileGrid &grid = *gridOf(*setup.scene.input);
    const Box box = grid.cells.box();
    QStringList missing;
    for (const Tile &tile : grid.set.tiles) {
        const auto place = placeOf(tile, setup.options);
        if (place && !box.contains(*place)) {
            return Error{phrase(
                "%1: %2 is off the map, where x is the column, 0 to %3, and y is the row, 0 to %4",
                tile.marker->id, pairText(place->x, place->y), box.high.x, box.high.y)};
        }
        if (!place && tile.marker != nullptr) {
            missing.prepend(QString("--%1 %2").arg(tile.marker->id, tile.marker->shape));
        }
    }
    const Input &input = *setup.scene.input;
    const auto isGiven = [&setup](const Tile &tile) {
        return placeOf(tile, setup.scene.options).has_value();
    };
    if (!input.aboutEnds.isEmpty() && std::ranges::none_of(grid.set.tiles, isGiven)) {
        setup.notices << input.aboutEnds;
    }
    if (!missing.isEmpty()) {
        const QString why = input.whyNoEnds.isEmpty()
                                ? phrase("the input does not say where to start or end")
                                : input.whyNoEnds;
        const auto marked = std::ranges::find_if(input.symbols, [&grid](const Symbol &symbol) {
            return symbol.meaning >= 0 && grid.set.tiles[symbol.meaning].marker != nullptr;
        });
        const QString known = marked == input.symbols.end()
                                  ? why
                                  : phrase("%1 is read as the %2, but %3", marked->name(),
                                           nameOf(grid.set.tiles[marked->meaning]), why);
        setup.unfinished = Error{phrase("%1; give %2", known, listed(missing))}.in(input.name);
        if (!input.whyNoEnds.isEmpty()) {
            setup.notices << phrase("The ends are to be placed: %1.", why);
        }
    }
    return std::nullopt;
}

TileCells cellsOf(const Setup &setup, bool yUp)
{
    TileCells cells = gridOf(*setup.scene.input)->cells;
    if (yUp) {
        cells.turnUpsideDown();
    }
    return cells;
}

void setCells(Setup &setup, TileCells cells, bool yUp)
{
    if (yUp) {
        cells.turnUpsideDown();
    }
    Input &input = *setup.scene.input;
    auto numbers = gridOf(input)->numbers;
    if (numbers) {
        numbers = std::make_shared<NumberGrid>(numbers->resized(cells.width(), cells.height()));
    }
    input = {.name = input.name,
             .model = std::make_shared<TileGrid>(gridOf(input)->set, std::move(cells), numbers)};
}

Failure resize(Setup &setup, GridSize size, bool yUp)
{
    const TileSet &set = gridOf(*setup.scene.input)->set;
    if (Failure failure = checkGridSize(size.columns, size.rows, set.mostCells)) {
        return failure;
    }
    Options &options = setup.scene.options;
    options.fillFrom(setup.scene.input->implied);
    for (const Tile &tile : set.tiles) {
        if (const auto place = placeOf(tile, options)) {
            options.set(*tile.marker, {std::clamp<Coordinate>(place->x, 0, size.columns - 1),
                                       std::clamp<Coordinate>(place->y, 0, size.rows - 1)});
        }
    }
    setCells(setup, cellsOf(setup, yUp).resized(size.columns, size.rows), yUp);
    return std::nullopt;
}

Failure resizeOrMake(Setup &setup, const QString &name, GridSize usual)
{
    setup.scene.input = setup.scene.input.value_or(
        inputOf(name, *setup.lesson->tiles, {usual.columns, usual.rows}));
    const auto size = setup.options.find(Size);
    return size ? resize(setup, *size) : std::nullopt;
}

} // namespace gridstep
