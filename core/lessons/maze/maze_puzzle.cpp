#include "core/lessons/maze/maze_puzzle.h"

#include "core/grid/cell_set.h"
#include "core/text/phrase.h"

namespace gridstep::maze {

MazePuzzle::MazePuzzle(Setup given, Maze maze, std::optional<Cell> start, std::optional<Cell> goal,
                       const Quest &quest, std::vector<Problem> problems)
    : Puzzle(std::move(given)),
      m_maze(std::move(maze)),
      m_start(start),
      m_goal(goal),
      m_quest(quest),
      m_problems(std::move(problems))
{}

Outcome MazePuzzle::solveScenario(Recorder &record) const
{
    constexpr qsizetype MostListed = 20;
    Outcome outcome;
    QJsonArray lengths;
    Count matched = 0;
    for (const Problem &problem : m_problems) {
        Quest quest = m_quest;
        quest.start = problem.start;
        quest.goal = problem.goal;
        const Found found = m_maze.terrain()[quest.start] == Terrain::Wall
                                ? Found{}
                                : search(m_maze, quest, record);
        const double cost = m_maze.costOf(found.path);
        lengths.append(found.path.empty() ? QJsonValue() : QJsonValue(cost));
        if (!found.path.empty() && problem.matches(cost)) {
            ++matched;
        } else if (outcome.details.size() < MostListed) {
            outcome.details << phrase("Problem %1: found %2, published %3.", Count(lengths.size()),
                                      found.path.empty() ? phrase("no path") : answerText(cost),
                                      answerText(problem.length));
        }
    }
    outcome.answer = QString::number(matched);
    outcome.details.prepend(
        phrase("%1 of %2 match the published length.", matched, Count(lengths.size())));
    outcome.foundFault = matched < lengths.size();
    outcome.fields = [lengths] {
        return QJsonObject{{"total", lengths.size()}, {"lengths", lengths}};
    };
    return outcome;
}

void MazePuzzle::compareWithShortest(const Found &found, Outcome &outcome, Recorder &record) const
{
    Recorder aside = record.aside();
    const std::vector<Cell> best =
        search(m_maze, {MethodId::AStar, m_quest.start, m_quest.goal, Heuristic::Octile}, aside)
            .path;
    const double shortest = m_maze.costOf(best);
    const double extra = m_maze.costOf(found.path) - shortest;
    outcome.details << (extra > 0 ? phrase("The shortest path costs %1; this one costs %2 more.",
                                           answerText(shortest), answerText(extra))
                                  : phrase("This time it found a shortest path."));
    outcome.fields = [fields = outcome.fields, shortest] {
        QJsonObject object = fields();
        object["shortest"] = answerText(shortest);
        return object;
    };
    if (extra > 0) {
        CellSet taken(m_maze.box());
        for (const Cell cell : found.path) {
            taken.insert(cell);
        }
        for (const Cell cell : best) {
            record.paint(cell, taken.contains(cell) ? Role::Path : Role::Missed);
        }
        record.note(shortestSlot(), Cost(shortest * Straight));
    }
}

Outcome MazePuzzle::solve(Recorder &record) const
{
    if (!m_problems.empty() && !options().has("problem")) {
        return solveScenario(record);
    }
    const auto found = std::make_shared<const Found>(
        m_start && m_goal ? search(m_maze, m_quest, record) : Found{});
    const double cost = m_maze.costOf(found->path);
    Outcome outcome{.answer = found->path.empty() ? "no path" : answerText(cost),
                    .peakFrontier = found->peakFrontier};
    outcome.fields = [found] {
        return QJsonObject{{"path", toJson(found->path, {})},
                           {"expanded", qint64(found->expanded)}};
    };
    if (!found->path.empty() && !whyItCanMiss(m_maze, m_quest).isEmpty()) {
        compareWithShortest(*found, outcome, record);
    }
    if (!m_problems.empty()) {
        const Problem &problem = m_problems[options().integer("problem") - 1];
        outcome.details << phrase("The published length is %1.", answerText(problem.length));
        outcome.foundFault = found->path.empty() || !problem.matches(cost);
    }
    record.step(found->path.empty() ? Event::NoPath : Event::Found);
    if (record.wasCutShort()) {
        outcome.picture = board();
        outcome.picture->rays.push_back({.cells = found->path, .role = Role::Path});
    }
    return outcome;
}

bool MazePuzzle::grabs(const QString &brush, Cell cell) const
{
    return m_maze.box().contains(cell) && (brush != "look" || cell == m_start || cell == m_goal);
}

std::optional<Scene> MazePuzzle::edit(const Stroke &stroke) const
{
    const Cell first = stroke.cells.front();
    if (!grabs(stroke.brush, first)) {
        return std::nullopt;
    }
    const auto isOnMap = [this](Cell cell) { return m_maze.box().contains(cell); };
    Plan plan{m_maze.terrain(), m_start, m_goal};
    const bool takesStart =
        stroke.brush == "start" || (stroke.brush != "goal" && (first == m_start || !m_start));
    const bool takesGoal = !takesStart && (stroke.brush == "goal" || first == m_goal || !m_goal);
    if (takesStart || takesGoal) {
        const Cell landing = *std::find_if(stroke.cells.rbegin(), stroke.cells.rend(), isOnMap);
        (takesStart ? plan.start : plan.goal) = landing;
        if (plan.terrain[landing] == Terrain::Wall) {
            plan.terrain[landing] = Terrain::Open;
        }
    } else {
        // A stroke that begins on its own kind of ground rubs that out.
        const Terrain kind = stroke.brush == "wall" ? Terrain::Wall : Terrain::Costly;
        const bool rubsOut = plan.terrain[first] == kind;
        for (const Cell cell : stroke.cells) {
            if (isOnMap(cell) && cell != m_start && cell != m_goal
                && (!rubsOut || plan.terrain[cell] == kind)) {
                plan.terrain[cell] = rubsOut ? Terrain::Open : kind;
            }
        }
    }

    // The ends go in the options, which keeps the ground under them and the file's own dialect.
    Scene edited =
        plan.terrain == m_maze.terrain() ? scene() : editedScene(plainText({plan.terrain}));
    if (edited == scene() && plan.start == m_start && plan.goal == m_goal) {
        return std::nullopt;
    }
    if (plan.start) {
        edited.options.setNumbers("start", {plan.start->x, plan.start->y});
    }
    if (plan.goal) {
        edited.options.setNumbers("goal", {plan.goal->x, plan.goal->y});
    }
    edited.options.setNumbers("moves", {m_maze.moves()});
    edited.options.remove("scen");
    edited.options.remove("problem");
    return edited;
}

std::optional<VisitRules> MazePuzzle::visitRules() const
{
    const auto self = share(this);
    VisitRules rules{.box = m_maze.box(),
                     .start = m_start,
                     .goal = m_goal,
                     .nearestFirst = scene().methods.value(0) == "bfs"};
    rules.isOpen = [self](Cell cell) { return self->m_maze.terrain()[cell] != Terrain::Wall; };
    rules.whyBlocked = [self](Cell cell) {
        return self->m_maze.box().contains(cell) ? phrase("is a wall") : phrase("is off the map");
    };
    rules.movesFrom = [self](Cell cell, std::vector<Cell> &out) {
        out.clear();
        for (int move = 0; move < self->m_maze.moves(); ++move) {
            if (self->m_maze.allows(cell, move)) {
                out.push_back(cell + Moves[move]);
            }
        }
    };
    return rules;
}

} // namespace gridstep::maze
