#include "core/lessons/galaxies/scan_and_walk.h"

// Works out where the expansion takes each galaxy, without building the larger grid. The right
// growth is factor - 1; the method off-by-one is the same with the whole factor.

namespace gridstep::galaxies {
namespace {

Outcome sumByOffsets(const Universe &universe, Count growth, Recorder &record)
{
    const auto countBefore = [](const std::vector<Coordinate> &lines, Coordinate line) {
        return std::ranges::lower_bound(lines, line) - lines.begin();
    };
    const EmptyLines empty = findEmptyLines(universe, record);
    record.set(Opened, {std::ssize(empty.rows), std::ssize(empty.columns)});
    record.step("open");

    std::vector<Position> positions;
    for (const Cell galaxy : universe.galaxies()) {
        positions.push_back({Distance(growth) * countBefore(empty.rows, galaxy.y) + galaxy.y,
                             Distance(growth) * countBefore(empty.columns, galaxy.x) + galaxy.x});
        record.step("move", galaxy);
    }
    return universe.outcomeOf(walkPairs(positions, record), growth, record);
}

QString newPlaceSentence(const Universe &universe, Count growth, Cell galaxy)
{
    const Position landed = universe.expanded(galaxy, growth);
    return phrase("Count the empty lines before galaxy %1: its row is now %2 + %3 × %4 = %5, and "
                  "its column %6 + %3 × %7 = %8.",
                  universe.indexOf(galaxy) + 1, galaxy.y, growth,
                  universe.rows.emptyBefore[galaxy.y], landed.row, galaxy.x,
                  universe.columns.emptyBefore[galaxy.x], landed.column);
}

Variables variables(const Universe &universe, Count growth, const Moment &now)
{
    Variables all = scanAndWalkVariables(universe, growth, now);
    if (now.is("open", "move")) {
        all.insert(all.end() - 1, {"growth", grouped(growth)});
    }
    if (now.is("move")) {
        const Position landed = universe.expanded(now.cell(), growth);
        all.push_back({"down", wordFor(Distance(landed.row - now.cell().y))});
        all.push_back({"right", wordFor(Distance(landed.column - now.cell().x))});
    }
    return all;
}

Count emptyLinesOf(const Universe &universe)
{
    return std::ssize(universe.rows.empty) + std::ssize(universe.columns.empty);
}

/// A line opens at a time, unless there are too many to wait for.
int beatsFor(const Universe &universe, Count growth)
{
    constexpr Count MostBeats = 12;
    return growth == 0 ? 0 : int(std::min(emptyLinesOf(universe), MostBeats));
}

void showOpening(const Universe &universe, Count growth, int beat, Frame &frame)
{
    const Gaps all{std::ssize(universe.rows.empty), std::ssize(universe.columns.empty)};
    const auto openAfter = [&](int beats) {
        return emptyLinesOf(universe) * beats / beatsFor(universe, growth);
    };
    beat = std::min(beat, beatsFor(universe, growth)); // A run beside it may have more.
    const Count first = openAfter(beat - 1);
    const Count count = openAfter(beat) - first;
    const Sky sky = Sky(universe, growth, {}).withOpen(first + count);
    frame.picture =
        sky.picture(all, {std::min(first, all.rows), std::max<Count>(first - all.rows, 0)});
    for (Count line = first; line < first + count; ++line) {
        frame.picture.bands[line].role = Role::Current;
    }
    if (count > 1) {
        frame.sentence = phrase(
            "The next %1 empty lines each gain %2, and carry the galaxies beyond them along.",
            count, growth);
    } else if (first < all.rows) {
        frame.sentence =
            phrase("What was row %1 gains %2, and is %3 wide. All below it moves down.",
                   universe.rows.empty[first], growth, growth + 1);
    } else {
        frame.sentence =
            phrase("What was column %1 gains %2, and is %3 wide. All beyond it moves right.",
                   universe.columns.empty[first - all.rows], growth, growth + 1);
    }
}

/// The galaxy comes again from a ghost of its old place.
void showMove(const Sky &sky, Cell galaxy, Picture &picture)
{
    const Cell landed = sky.shown(galaxy);
    for (Token &token : picture.tokens) {
        token.from = token.at == centreOf(landed) ? centreOf(galaxy) : token.at;
    }
    if (landed != galaxy) {
        picture.tokens.insert(picture.tokens.begin(),
                              {centreOf(galaxy), centreOf(galaxy), Role::Ghost});
        picture.rays.push_back({.cells = {galaxy, landed}, .hasHead = true, .grows = true});
    }
    picture.focus = galaxy; // The rulers then mark r and c.
}

void show(const Universe &universe, Count growth, const Moment &now, Frame &frame)
{
    const Sky sky(universe, growth, now[Opened]);
    sky.show(now, frame);
    showScanAndWalk(sky, now, frame);
    const auto light = [&frame](const Box &box, Role role) {
        frame.picture.bands.push_back({box, role});
    };
    if (now.is("open") && beatsFor(universe, growth) > 0) {
        frame.showBeat = std::bind_front(showOpening, std::cref(universe), growth);
    } else if (now.is("move")) {
        showMove(sky, now.cell(), frame.picture);
        frame.legend.push_back({Role::Ghost, phrase("where it was"), "galaxy"});
    } else if (now.is("done") && growth == universe.factor) {
        for (const Coordinate row : universe.rows.empty) {
            light(frame.picture.bounds.row(sky.rowBand(row).high.y), Role::Wrong);
        }
        for (const Coordinate column : universe.columns.empty) {
            light(frame.picture.bounds.column(sky.columnBand(column).high.x), Role::Wrong);
        }
    }
}

template <bool IsFlawed>
Script script(const Universe &universe)
{
    const Count growth = IsFlawed ? universe.factor : universe.factor - 1;
    const Say opening = IsFlawed
                            ? say("Each empty line gains the whole factor, %1, and so is %2 "
                                  "wide. Space carries the galaxies along.",
                                  growth, growth + 1)
                            : say("Each empty line was 1 wide, and has gained %1 to make %2. Space "
                                  "has carried the galaxies along.",
                                  growth, growth + 1);
    const auto whereWillItLand = [&universe, growth](const Moment &, const Step &) {
        const Cell last = universe.galaxy(universe.size() - 1);
        return howMany(
            phrase("Each empty line is about to gain %1. In which column will galaxy %2 be then?",
                   growth, universe.size()),
            digitsOf(universe.expanded(last, growth).column),
            newPlaceSentence(universe, growth, last), {{last, Role::Frontier}});
    };
    const auto howFarDidItMove = [&universe, growth](const Moment &now, const Step &next) {
        const Cell galaxy = now.cellOf(next);
        return howMany(phrase("Each empty line has gained %1. How many columns to the right has "
                              "galaxy %2 been carried?",
                              growth, universe.indexOf(galaxy) + 1),
                       digitsOf(universe.expanded(galaxy, growth).column - galaxy.x),
                       newPlaceSentence(universe, growth, galaxy),
                       {{Sky(universe, growth, now[Opened]).shown(galaxy), Role::Frontier}})
            .tellingIf(universe.columns.emptyBefore[galaxy.x] > 0);
    };
    const Topic carried{"move", "Where is it carried?"};
    const StepKinds own{
        {"open", Milestone, Beats{beatsFor(universe, growth)}, opening,
         universe.size() > 0 ? Ask{carried, whereWillItLand} : Ask()},
        {"move", Level::Cell, Ask{carried, howFarDidItMove},
         [&universe, growth](const Moment &now) {
             return newPlaceSentence(universe, growth, now.cell());
         }},
    };
    return {.solve = std::bind_front(sumByOffsets, std::cref(universe), growth),
            .steps = scanAndWalkSteps(universe, growth) + own,
            .variables = std::bind_front(variables, std::cref(universe), growth),
            .show = std::bind_front(show, std::cref(universe), growth),
            .legend = IsFlawed ? std::vector<LegendEntry>{{Role::Wrong, phrase("a line too many")}}
                               : std::vector<LegendEntry>(),
            .byHand =
                IsFlawed
                    ? ByHand()
                    : pairsByHand(universe,
                                  phrase("Work out each galaxy's new row and column from the empty "
                                         "lines before it. Then measure each pair once."))};
}

} // namespace

Method pairs()
{
    return {"pairs", phrase("Move, then measure"), script<false>};
}

Method offByOne()
{
    return {"off-by-one", phrase("Add the whole factor"), script<true>, "sweep",
            phrase("An empty line is there already, so it adds the factor less one.")};
}

} // namespace gridstep::galaxies
