#include "core/lessons/galaxies/lesson.h"

#include "core/input/character_grid.h"
#include "core/input/limits.h"
#include "core/lessons/galaxies/galaxy_puzzle.h"

namespace gridstep::galaxies {
namespace {

Result<Grid<std::uint8_t>> readSky(const QString &text, QStringList &notices)
{
    const auto lines = gridLines(text, notices);
    return lines ? readOccupancy(*lines, "#", limits::MapCells) : lines.error();
}

Failure checkCopyFits(const Universe &universe, Count factor)
{
    // The product of two sides can pass even 128 bits.
    using Wide = boost::multiprecision::uint256_t;
    const auto side = [factor](const Lines &lines) {
        return Wide(factor - 1) * lines.empty.size() + lines.size();
    };
    const Wide rows = side(universe.rows);
    const Wide columns = side(universe.columns);
    if (rows * columns <= limits::CopiedCells && std::max(rows, columns) <= limits::LongestSide) {
        return std::nullopt;
    }
    const auto number = [](const Wide &value) {
        return grouped(QString::fromStdString(value.str()));
    };
    return Error{phrase("copying would need %1 cells (%2 rows by %3 columns), and the limit is %4 "
                        "cells and %5 a side; use the method pairs or sweep",
                        number(rows * columns), number(rows), number(columns), limits::CopiedCells,
                        limits::LongestSide)};
}

Result<PuzzlePtr> read(Setup setup)
{
    const Input input = setup.scene.input.value_or(Input{});
    auto grid = readSky(input.text, setup.notices);
    if (!grid) {
        return grid.error().in(input.name);
    }
    auto universe = std::make_shared<const Universe>(std::move(*grid));

    for (const Count picked : setup.options.numbers("pair")) {
        if (picked > universe->size()) {
            return Error{phrase("pair: there is no galaxy %1, as the input has %2", picked,
                                universe->size())};
        }
    }
    if (methodOf<MethodId>(setup) == MethodId::Copy) {
        if (const Failure failure = checkCopyFits(*universe, setup.options.integer("factor"))) {
            return *failure;
        }
    }
    setup.summary = phrase("%1 × %2, %3", universe->rows.size(), universe->columns.size(),
                           counted(universe->size(), "galaxy", "galaxies"));
    return PuzzlePtr(std::make_shared<GalaxyPuzzle>(std::move(setup), std::move(universe)));
}

bool recognises(const QString &text)
{
    QStringList notices;
    return text.contains(u'#') && readSky(text, notices);
}

} // namespace

const Lesson &lesson()
{
    static const Lesson declared{
        .id = "galaxies",
        .title = phrase("Galaxies"),
        .question = phrase("When every empty row and column expands, what do the distances between "
                           "all pairs of galaxies add up to?"),
        .answerName = phrase("sum of distances"),
        .options =
            {
                {.id = "factor",
                 .label = phrase("Factor"),
                 .help = phrase("how many lines each empty line becomes"),
                 .shape = "N",
                 .fallback = "2",
                 .least = 1,
                 .most = 1'000'000'000'000'000'000},
                {.id = "pair",
                 .label = phrase("Measure"),
                 .help =
                     phrase("give the distance of two galaxies, numbered from 1 in reading order"),
                 .kind = OptionKind::Pair,
                 .shape = "A,B",
                 .least = 1,
                 .placement = Placement::More,
                 .onlyChangesView = true,
                 .tiedToInput = true},
            },
        .methods = methods(),
        .examples = examples(),
        .brushes = {{"galaxy", phrase("Add or remove"),
                     phrase("Click a cell to add or remove a galaxy")},
                    {"measure", phrase("Measure"),
                     phrase("Click two galaxies to see their distance")}},
        .prepare = read,
        .fastest = [](const Options &) { return QString("sweep"); },
        .recognises = recognises,
        .exercise = exercise,
    };
    return declared;
}

} // namespace gridstep::galaxies
