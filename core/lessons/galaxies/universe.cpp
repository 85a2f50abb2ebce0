#include "core/lessons/galaxies/universe.h"

#include "core/lessons/galaxies/sky.h"

#include <numeric>

namespace gridstep::galaxies {

Universe::Universe(Setup setup) : GridProblem(std::move(setup), {.rowFirst = true})
{
    columns.galaxies.resize(box().width());
    for (Coordinate y = 0; y < box().height(); ++y) {
        const auto row = cells().row(y);
        rows.galaxies.push_back(std::accumulate(row.begin(), row.end(), std::uint16_t{0}));
        std::ranges::transform(row, columns.galaxies, columns.galaxies.begin(), std::plus());
    }
    for (Lines *lines : {&rows, &columns}) {
        lines->galaxiesBefore = lines->emptyBefore = {0};
        for (Coordinate line = 0; line < lines->size(); ++line) {
            if (lines->galaxies[line] == 0) {
                lines->empty.push_back(line);
            }
            lines->galaxiesBefore.push_back(lines->galaxiesBefore.back() + lines->galaxies[line]);
            lines->emptyBefore.push_back(std::ssize(lines->empty));
        }
    }
    m_setup.ask(
        phrase("Each empty row and column becomes %1 wide. How many steps, down and across, lie "
               "between all the pairs?",
               Setup::FieldMark),
        factor);
    m_setup.summary = plural("%1, %n galaxies", "%1, %n galaxy", size(), m_setup.summary);
}

Cell Universe::galaxy(Count index) const
{
    const Coordinate y =
        std::ranges::upper_bound(rows.galaxiesBefore, index) - rows.galaxiesBefore.begin() - 1;
    Cell cell{0, y};
    for (Count left = index - rows.galaxiesBefore[y]; left > 0 || cells()[cell] == 0; ++cell.x) {
        left -= cells()[cell];
    }
    return cell;
}

Count Universe::indexOf(Cell galaxy) const
{
    return rows.galaxiesBefore[galaxy.y]
           + std::ranges::count(cells().row(galaxy.y).first(galaxy.x), 1);
}

Position Universe::expanded(Cell cell, Count growth) const
{
    return {Distance(growth) * rows.emptyBefore[cell.y] + cell.y,
            Distance(growth) * columns.emptyBefore[cell.x] + cell.x};
}

Distance Universe::distance(Count a, Count b, Count growth) const
{
    return manhattan(expanded(galaxy(a), growth), expanded(galaxy(b), growth));
}

Outcome Universe::outcomeOf(const Distance &total, Count growth, const Recorder &record) const
{
    Outcome outcome{.answer = digitsOf(total)};
    QJsonObject fields{{"galaxies", qint64(size())},
                       {"pairs", qint64(pairs())},
                       {"emptyRows", toJson(rows.empty)},
                       {"emptyColumns", toJson(columns.empty)}};
    if (const auto [a, b] = options()[Measured]; a > 0) {
        fields["distance"] = digitsOf(distance(a - 1, b - 1, growth));
        outcome.details << phrase("Galaxies %1 and %2 start %3 apart and end up %4 apart.", a, b,
                                  distance(a - 1, b - 1, 0), distance(a - 1, b - 1, growth));
    }
    outcome.fields = [fields] { return fields; };
    if (record.wasCutShort()) {
        const Gaps all{std::ssize(rows.empty), std::ssize(columns.empty)};
        outcome.picture = Sky(*this, growth, all).picture(all, all);
    }
    return outcome;
}

Picture Universe::board() const
{
    return Sky(*this, factor - 1, {}).picture({}, {});
}

std::optional<Scene> Universe::edit(const Stroke &stroke) const
{
    const Cell cell = stroke.cells.back();
    auto edited = stroke.brush == "measure" ? scene() : GridProblem::edit(stroke);
    if (!edited || !box().contains(cell)) {
        return std::nullopt;
    }
    edited->options.remove(Measured.id);
    if (stroke.brush == "measure" && cells()[cell] != 0) {
        // A first pick is a pair of one galaxy with itself.
        const auto [a, b] = options()[Measured];
        const Count picked = indexOf(cell) + 1;
        edited->options.set(Measured, {a > 0 && a == b ? a : picked, picked});
    }
    return edited;
}

} // namespace gridstep::galaxies
