#include "core/lessons/maze/search.h"

#include "core/text/direction_names.h"

namespace gridstep::maze {
namespace {

constexpr Value<Count> Traced{"traced"};
constexpr Value<Cost> Shortest{"shortest"}; ///< Set only if the path that was found costs more.

Outcome solveScenario(const Maze &maze, const Searching &searching, Recorder &record)
{
    constexpr qsizetype MostListed = 20;
    Outcome outcome;
    QJsonArray lengths;
    Count matched = 0;
    for (const ScenarioProblem &problem : maze.scenario) {
        Search search(maze, problem.start, problem.goal, record);
        const Path path = maze.cells()[problem.start] == Wall ? Path{} : searching.run(search);
        const double cost = maze.costOf(path.cells);
        lengths.append(path.cells.empty() ? QJsonValue() : QJsonValue(cost));
        if (!path.cells.empty() && problem.matches(cost)) {
            ++matched;
        } else if (outcome.details.size() < MostListed) {
            outcome.details << phrase("Problem %1: found %2, published %3.", lengths.size(),
                                      path.cells.empty() ? phrase("no path") : answerText(cost),
                                      answerText(problem.length));
        }
    }
    outcome.answer = QString::number(matched);
    outcome.details.prepend(
        phrase("%1 of %2 match the published length.", matched, lengths.size()));
    outcome.foundFault = matched < lengths.size();
    outcome.fields = [lengths] {
        return QJsonObject{{"total", lengths.size()}, {"lengths", lengths}};
    };
    return outcome;
}

/// Holds a path against a shortest one, which is painted if it is shorter. Returns what that costs.
double compareWithShortest(const Maze &maze, const std::vector<Cell> &path, Recorder &record)
{
    Recorder aside = record.aside();
    Search search(maze, path.front(), path.back(), aside);
    const std::vector<Cell> best = shortestPath(search).cells;
    const double shortest = maze.costOf(best);
    if (shortest < maze.costOf(path)) {
        CellSet taken(maze.box());
        for (const Cell cell : path) {
            taken.insert(cell);
        }
        for (const Cell cell : best) {
            record.paint(cell, taken.contains(cell) ? Role::Path : Role::Missed);
        }
        record.set(Shortest, Cost(shortest * Straight));
    }
    return shortest;
}

Outcome solve(const Maze &maze, const Searching &searching, Recorder &record)
{
    const auto number = maze.options().find(ProblemNumber);
    if (!maze.scenario.empty() && !number) {
        return solveScenario(maze, searching, record);
    }
    const auto path = std::make_shared<Path>();
    if (maze.start && maze.goal) {
        Search search(maze, *maze.start, *maze.goal, record);
        *path = searching.run(search);
    }
    const bool isFound = !path->cells.empty();
    const double cost = maze.costOf(path->cells);
    Outcome outcome{.answer = isFound ? answerText(cost) : "no path",
                    .peakFrontier = path->peakFrontier};
    QJsonObject fields{{"expanded", qint64(path->expanded)}};
    if (isFound && !searching.whyItCanMiss.isEmpty()) {
        const double shortest = compareWithShortest(maze, path->cells, record);
        fields["shortest"] = answerText(shortest);
        outcome.details << (shortest < cost
                                ? phrase("The cheapest path costs %1; this one costs %2 more.",
                                         answerText(shortest), answerText(cost - shortest))
                                : phrase("This time it found a cheapest path."));
    }
    outcome.fields = [fields, path]() mutable {
        fields["path"] = toJson(path->cells, {});
        return fields;
    };
    if (number) {
        const ScenarioProblem &problem = maze.scenario[*number - 1];
        outcome.details << phrase("The published length is %1.", answerText(problem.length));
        outcome.foundFault = !isFound || !problem.matches(cost);
    }
    record.step(isFound ? StepTag("found") : "no-path");
    if (record.wasCutShort()) {
        outcome.picture = maze.board();
        outcome.picture->rays.push_back({.cells = path->cells, .role = Role::Path});
    }
    return outcome;
}

StepKinds sharedSteps(const Maze &maze, const Ask &askWhichIsNext)
{
    const Say blocked = [&maze](const Moment &now) {
        return maze.whyBlocked(now.latestCell("pop"), maze.ways()[now.item()]);
    };
    const Say traced = [&maze](const Moment &now) {
        return now.cell() == maze.start
                   ? phrase("%1 is the start, so the path is whole.", now.name())
                   : phrase("Trace back: the parent of %1 is %2.", now.name(),
                            now.name(now.cell() + now[Routes](now.cell()).toParent()));
    };
    const Say found = [](const Moment &now) {
        const Cost cost = now[Routes](now.latestCell("pop.goal", "turn.goal")).g;
        return now[Shortest] > 0
                   ? plural("This path costs %1, which is %2 more than the cheapest. It expanded "
                            "%n cells.",
                            "This path costs %1, which is %2 more than the cheapest. It expanded "
                            "%n cell.",
                            now[Expanded], costText(cost), costText(cost - now[Shortest]))
                   : plural("The path costs %1, and none costs less. It expanded %n cells.",
                            "The path costs %1, and none costs less. It expanded %n cell.",
                            now[Expanded], costText(cost));
    };
    const Say noPath = [&maze](const Moment &now) {
        if (!maze.start || !maze.goal) {
            return maze.start ? phrase("Click a cell to place the goal.")
                              : phrase("This maze has no start yet. Click a cell to place it.");
        }
        return plural("The search has nowhere left to go after %n cells, so there is no path.",
                      "The search has nowhere left to go after %n cell, so there is no path.",
                      now[Expanded]);
    };
    return {
        {"pop.goal", Level::Phase, Paints{Role::Done}, askWhichIsNext,
         say("Take %1: it is the goal, so the search stops.")},
        {"wall", Subject::Item, blocked},
        {"path", Level::Cell, Paints{Role::Path}, traced},
        {"found", Milestone, found},
        {"no-path", Milestone, noPath},
    };
}

void showRoutes(const Maze &maze, const Searching &searching, const Moment &now, Picture &picture)
{
    const auto routeTo = now[Routes];
    picture.text = [routeTo, &maze, textOf = searching.textOf, usual = picture.text](Cell cell,
                                                                                     bool roomy) {
        const Route route = routeTo(cell);
        if (!route.isKnown || cell == maze.start || cell == maze.goal) {
            return usual ? usual(cell, roomy) : CellText{};
        }
        CellText text = textOf ? textOf(cell, route.g, roomy) : CellText{costText(route.g, 1)};
        if (usual && roomy && text.topLeft.isEmpty()) {
            text.topLeft = usual(cell, roomy).middle;
        }
        text.pointer = route.toParent();
        return text;
    };
    picture.explain = [routeTo, &maze, numbersOf = searching.numbersOf,
                       usual = picture.explain](Cell cell) {
        const Route route = routeTo(cell);
        return route.toParent() == Cell{}
                   ? usual(cell)
                   : phrase("%1: %2, from %3", maze.axes().nameOf(cell),
                            numbersOf ? numbersOf(cell, route.g) : "g = " + costText(route.g),
                            maze.axes().nameOf(cell + route.toParent()));
    };

    // A longer path is left to the colour of its cells.
    constexpr Count LongestDrawn = 3000;
    if (now[Traced] > 1 && now[Traced] <= LongestDrawn) {
        Ray path{.cells = {now.latestCell("pop.goal", "turn.goal")},
                 .role = Role::Path,
                 .grows = now.is("path")};
        while (std::ssize(path.cells) < now[Traced]) {
            path.cells.push_back(path.cells.back() + routeTo(path.cells.back()).toParent());
        }
        picture.rays.push_back(std::move(path));
    }
}

Variables variables(const Maze &maze, const Searching &searching, const Moment &now)
{
    const Cell here = now.latestCell("pop.*", "stale");
    const bool isTried = now.is("seen.*", "push", "better", "meet", "path");
    Variables all{{"here", now.latestPair("pop.*", "stale")},
                  {"cell", isTried ? now.pair(now.cell()) : QString()}};
    if (now.is("turn.*")) {
        all.back().value = now.latestPair("meet");
    }
    if (now.is("wall")) {
        all.back().value = now.pair(here + maze.ways()[now.item()]);
    }
    std::ranges::copy(searching.variables(now), std::back_inserter(all));
    for (const auto &[name, end] : {std::pair("goal", maze.goal), {"start", maze.start}}) {
        all.push_back({name, end ? now.pair(*end) : QString()});
    }
    return all;
}

void show(const Maze &maze, const Searching &searching, const Moment &now, Frame &frame)
{
    showRoutes(maze, searching, now, frame.picture);
    frame.structures = {searching.frontier(now)};
    frame.tally = {phrase("expanded"), grouped(now[Expanded])};
    frame.tallyIsAnswer = now.is("found", "no-path");
    if (now.is("found")) {
        frame.tally = {phrase("path cost"),
                       costText(now[Routes](now.latestCell("pop.goal", "turn.goal")).g)};
    } else if (!maze.start || !maze.goal) {
        frame.code = {};
        frame.tallyIsAnswer = false;
    } else if (now.is("no-path")) {
        frame.tally = {phrase("to the goal"), phrase("no path")};
    } else if (!now.is("push.start")) {
        const Cell here = now.latestCell("pop.*", "turn.goal", "stale", "path");
        const Cell next = now.is("wall") ? here + maze.ways()[now.item()] : now.cell();
        frame.picture.focus = maze.box().contains(next) ? next : here;
        if (!now.is("path")) {
            frame.picture.spots.push_back({here, Role::Current});
        }
    }
    searching.amend(now, frame);
}

} // namespace

Path Search::traceBack(Count peakFrontier)
{
    std::vector<Cell> path;
    for (Cell cell = goal; path.empty() || path.back() != start;
         cell = cell + routes[cell].toParent()) {
        path.push_back(cell);
        record.set(Traced, std::ssize(path));
        record.step("path", cell);
    }
    std::ranges::reverse(path);
    return {std::move(path), m_expanded, peakFrontier};
}

Script searchScript(const Maze &maze, const Searching &searching)
{
    const QString neighbours = namesOf(maze.order) + (maze.hasDiagonals ? ", diagonals" : "");
    StepKinds steps = searching.steps;
    const auto tagged = [&steps](std::string_view tag) {
        return std::ranges::find_if(steps,
                                    [tag](const StepKind &step) { return step.tag.is(tag); });
    };
    for (const StepKind &shared : sharedSteps(maze, tagged("pop")->question)) {
        if ((searching.seesWalls || !shared.tag.is("wall"))
            && tagged(shared.tag.text) == steps.end()) {
            steps.push_back(shared);
        }
    }
    Script script{.solve = std::bind_front(solve, std::cref(maze), searching),
                  .steps = steps,
                  .variables = std::bind_front(variables, std::cref(maze), searching),
                  .show = std::bind_front(show, std::cref(maze), searching),
                  .legend = {{Role::Current, phrase("here")},
                             {Role::Frontier, phrase("waiting")},
                             {Role::Done, phrase("done")},
                             {Role::Path, phrase("path")}},
                  .layers = 1,
                  .reaching = "pop.*",
                  .byHand = searching.byHand};
    if (!script.byHand.how.isEmpty()) {
        script.byHand.how += u' ' + phrase("Try a cell's neighbours in the order %1.", neighbours);
    }
    if (maze.hasNumbers) {
        script.legend.push_back({Role::Steep, phrase("+ cost to enter")});
    }
    if (!searching.whyItCanMiss.isEmpty()) {
        // Until the end, that entry would tell the class how it comes out.
        script.show = [usual = script.show](const Moment &now, Frame &frame) {
            usual(now, frame);
            if (now[Shortest] > 0) {
                frame.legend.push_back({Role::Missed, phrase("cheaper path")});
            }
        };
        script.notices << searching.whyItCanMiss;
    }
    return script;
}

QString costText(Cost cost, int decimals)
{
    return cost % Straight == 0 ? grouped(cost / Straight)
                                : QString::number(double(cost) / Straight, 'f', decimals);
}

} // namespace gridstep::maze
