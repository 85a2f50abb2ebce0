#include "core/lessons/galaxies/galaxy_puzzle.h"

#include "core/input/character_grid.h"

namespace gridstep::galaxies {
namespace {

QJsonArray toJson(const std::vector<Coordinate> &lines)
{
    QJsonArray array;
    for (const Coordinate line : lines) {
        array.append(qint64(line));
    }
    return array;
}

Structure emptyLinesFound(const Universe &universe, const Cursor &cursor)
{
    Structure structure{.title = phrase("Empty lines")};
    const auto add = [&](const Lines &lines, Event event, const char *text) {
        for (const Coordinate line : lines.empty) {
            if (line >= cursor.count(event)) {
                break;
            }
            const bool isNew = cursor.event<Event>() == event && cursor.item() == line;
            if (std::ssize(structure.chips) < Structure::MostChips) {
                structure.chips.push_back({phrase(text, line), isNew ? Role::Current : Role::Gap});
            } else {
                ++structure.more;
            }
        }
    };
    add(universe.rows, Event::Row, "row %1");
    add(universe.columns, Event::Column, "column %1");
    structure.detail = phrase("%1 found", std::ssize(structure.chips) + structure.more);
    return structure;
}

} // namespace

Distance totalAt(const Cursor &cursor)
{
    return Distance(std::uint64_t(cursor.number(Note::TotalHigh))) << 64
           | std::uint64_t(cursor.number(Note::TotalLow));
}

GalaxyPuzzle::GalaxyPuzzle(Setup given, std::shared_ptr<const Universe> universe)
    : Puzzle(std::move(given)),
      m_universe(std::move(universe)),
      m_method(methodOf<MethodId>(setup())),
      m_factor(options().integer("factor")),
      m_growth(m_method == MethodId::OffByOne ? m_factor : m_factor - 1)
{}

Distance GalaxyPuzzle::distance(Count a, Count b) const
{
    return manhattan(m_universe->expanded(m_universe->galaxies[a], m_growth),
                     m_universe->expanded(m_universe->galaxies[b], m_growth));
}

Outcome GalaxyPuzzle::solve(Recorder &record) const
{
    const Universe &universe = *m_universe;
    Outcome outcome;
    switch (m_method) {
    case MethodId::Copy:
        outcome.answer = digitsOf(sumByCopying(universe, m_factor, record));
        break;
    case MethodId::Sweep:
        outcome.answer = digitsOf(sumBySweeping(universe, m_factor, record));
        break;
    default:
        outcome.answer = digitsOf(sumByOffsets(universe, m_growth, record));
    }
    record.step(Event::Done);
    if (method().isFlawed) {
        Recorder aside = record.aside();
        outcome.correct = digitsOf(sumBySweeping(universe, m_factor, aside));
    }
    if (record.wasCutShort()) {
        outcome.picture = finalSky().picture(finalSky());
    }

    QString asked;
    if (const auto pair = options().numbers("pair"); !pair.empty()) {
        asked = digitsOf(distance(pair[0] - 1, pair[1] - 1));
        const Cell gap = universe.galaxies[pair[0] - 1] - universe.galaxies[pair[1] - 1];
        outcome.details << phrase("Galaxies %1 and %2 start %3 apart and end up %4 apart.", pair[0],
                                  pair[1], std::abs(gap.x) + std::abs(gap.y), grouped(asked));
    }
    outcome.fields = [shared = m_universe, asked] {
        const qint64 count = shared->size();
        QJsonObject fields{{"galaxies", count},
                           {"pairs", count * (count - 1) / 2},
                           {"emptyRows", toJson(shared->rows.empty)},
                           {"emptyColumns", toJson(shared->columns.empty)}};
        if (!asked.isEmpty()) {
            fields["distance"] = asked;
        }
        return fields;
    };
    return outcome;
}

Sky GalaxyPuzzle::finalSky() const
{
    const Universe &all = *m_universe;
    return {m_universe,
            m_growth,
            {all.rows.size(), all.columns.size(), std::ssize(all.rows.empty),
             std::ssize(all.columns.empty), all.size()}};
}

Sky GalaxyPuzzle::skyAt(const Cursor &cursor, bool before) const
{
    const auto count = [&](Event event) {
        return cursor.count(event) - (before && cursor.event<Event>() == event ? 1 : 0);
    };
    Stage stage{count(Event::Row) + count(Event::CrossRow),
                count(Event::Column) + count(Event::CrossColumn), count(Event::InsertRow),
                count(Event::InsertColumn),
                m_method == MethodId::Copy ? m_universe->size() : count(Event::Move)};
    if (count(Event::Open) > 0) {
        stage.rowGapsOpen = std::ssize(m_universe->rows.empty);
        stage.columnGapsOpen = std::ssize(m_universe->columns.empty);
    }
    return {m_universe, m_growth, stage};
}

Picture GalaxyPuzzle::board() const
{
    const Sky sky(m_universe, m_growth, {});
    return sky.picture(sky);
}

void GalaxyPuzzle::showPickedPair(const Sky &sky, Picture &picture) const
{
    const auto pair = options().numbers("pair");
    if (pair.empty()) {
        return;
    }
    const Count a = pair[0] - 1;
    const Count b = pair[1] - 1;
    picture.spots.push_back({sky.placeOf(a), Role::Path});
    picture.spots.push_back({sky.placeOf(b), Role::Path});
    if (a != b) {
        Ray ray = sky.path(a, b);
        const Cell apart = m_universe->galaxies[a] - m_universe->galaxies[b];
        ray.role = Role::Path;
        ray.label = phrase("%1 before, %2 after", std::abs(apart.x) + std::abs(apart.y),
                           grouped(digitsOf(distance(a, b))));
        picture.rays.push_back(ray);
    }
}

void GalaxyPuzzle::describeSweep(const Cursor &cursor, const Sky &sky, Frame &frame) const
{
    const auto event = cursor.event<Event>();
    const bool isRow = event == Event::CrossRow;
    const Count before = cursor.number(Note::Before);
    const Count after = m_universe->size() - before;
    frame.variables = {{"before", grouped(before)}, {"after", grouped(after)}, {"width", {}}};
    if (!isRow && event != Event::CrossColumn) {
        return;
    }

    const Coordinate line = cursor.item();
    const Lines &lines = isRow ? m_universe->rows : m_universe->columns;
    frame.variables[2].value = grouped(lines.galaxies[line] == 0 ? m_factor : 1);
    const Box band = isRow ? sky.rowBand(line) : sky.columnBand(line);
    frame.picture.bands.push_back({{{0, 0}, band.high}, Role::Reached});
    frame.picture.bands.push_back({band, Role::Current});

    constexpr Count MostRays = 60;
    if (before * after == 0 || before * after > MostRays) {
        return;
    }
    for (const Cell from : m_universe->galaxies) {
        for (const Cell to : m_universe->galaxies) {
            if (isRow ? from.y <= line && to.y > line : from.x <= line && to.x > line) {
                frame.picture.rays.push_back({{from, to}, Role::Ghost, false, false, true});
            }
        }
    }
}

/// Marks the line too many in each gap.
void GalaxyPuzzle::describeMistake(const Sky &sky, Picture &picture) const
{
    for (const Coordinate row : m_universe->rows.empty) {
        const Box band = sky.rowBand(row);
        picture.bands.push_back({{{band.low.x, band.high.y}, band.high}, Role::Wrong});
    }
    for (const Coordinate column : m_universe->columns.empty) {
        const Box band = sky.columnBand(column);
        picture.bands.push_back({{{band.high.x, band.low.y}, band.high}, Role::Wrong});
    }
}

void GalaxyPuzzle::describe(const Cursor &cursor, Frame &frame) const
{
    const auto event = cursor.event<Event>();
    const Sky sky = skyAt(cursor);
    Picture &picture = frame.picture;
    picture = sky.picture(skyAt(cursor, true));
    showPickedPair(sky, picture);
    frame.tally = {phrase("total"), grouped(digitsOf(totalAt(cursor)))};
    if (m_method == MethodId::Sweep) {
        describeSweep(cursor, sky, frame);
        return;
    }

    frame.structure = emptyLinesFound(*m_universe, cursor);
    frame.variables = {{"factor", grouped(m_factor)}};
    if (event == Event::Row || event == Event::InsertRow) {
        picture.bands.push_back({sky.rowBand(cursor.item()), Role::Current});
        frame.variables.push_back({"row", grouped(cursor.item())});
    } else if (event == Event::Column || event == Event::InsertColumn) {
        picture.bands.push_back({sky.columnBand(cursor.item()), Role::Current});
        frame.variables.push_back({"column", grouped(cursor.item())});
    } else if (event == Event::Move) {
        const Cell galaxy = cursor.cell();
        picture.focus = sky.shown(galaxy);
        picture.rays.push_back(
            {.cells = {galaxy, sky.shown(galaxy)}, .role = Role::Ghost, .grows = true});
        frame.variables = {{"galaxy", grouped(cursor.count(Event::Move))},
                           {"empty rows", grouped(m_universe->rows.emptyBefore[galaxy.y])},
                           {"empty cols", grouped(m_universe->columns.emptyBefore[galaxy.x])}};
    } else if (event == Event::Pair) {
        const Count first = cursor.number(Note::First);
        picture.rays.push_back(sky.path(first, cursor.item()));
        picture.rays.back().label = grouped(digitsOf(distance(first, cursor.item())));
        picture.focus = sky.placeOf(cursor.item());
        frame.variables = {{"a, b", phrase("%1, %2", first + 1, cursor.item() + 1)},
                           {"distance", picture.rays.back().label},
                           {"pairs done", grouped(cursor.count(Event::Pair))}};
    } else if (event == Event::Done && method().isFlawed) {
        describeMistake(sky, picture);
    }
}

std::optional<Scene> GalaxyPuzzle::edit(const Stroke &stroke) const
{
    const Cell cell = stroke.cells.back();
    if (!m_universe->grid.contains(cell)) {
        return std::nullopt;
    }
    if (stroke.brush == "measure") {
        // A first pick is a pair of one galaxy with itself.
        Scene edited = scene();
        const auto pair = options().numbers("pair");
        const Count picked = m_universe->indexOf(cell) + 1;
        if (m_universe->grid[cell] == 0) {
            edited.options.remove("pair");
        } else {
            edited.options.setNumbers(
                "pair", {!pair.empty() && pair[0] == pair[1] ? pair[0] : picked, picked});
        }
        return edited;
    }
    Grid<char> text =
        m_universe->grid.converted([](std::uint8_t full) { return full != 0 ? '#' : '.'; });
    text[cell] = text[cell] == '#' ? '.' : '#';
    Scene edited = editedScene(gridText(text));
    edited.options.remove("pair");
    return edited;
}

} // namespace gridstep::galaxies
