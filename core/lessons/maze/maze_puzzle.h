#pragma once

#include "core/lesson/puzzle.h"
#include "core/lessons/maze/scenario.h"
#include "core/lessons/maze/searches.h"

namespace gridstep::maze {

/// A cost as an answer: whole, or to 8 decimals.
QString answerText(double cost);
/// A cost as a class reads it: 7, or 7.41.
QString shortText(Cost cost);

/// Why this search may not find the shortest path. Empty if it always does.
QString whyItCanMiss(const Maze &maze, const Quest &quest);

class MazePuzzle : public Puzzle
{
public:
    MazePuzzle(Setup given, Maze maze, std::optional<Cell> start, std::optional<Cell> goal,
               const Quest &quest, std::vector<Problem> problems);

    const std::vector<Problem> &problems() const { return m_problems; }

    TraceLayout layout() const override
    {
        return {method().events, m_maze.box(), shortestSlot() + 1};
    }
    Outcome solve(Recorder &record) const override;
    Picture board() const override;
    QString sentence(const Cursor &cursor) const override;
    void describe(const Cursor &cursor, Frame &frame) const override;
    std::optional<Question> question(const Cursor &cursor, const Step &next) const override;
    bool grabs(const QString &brush, Cell cell) const override;
    std::optional<Scene> edit(const Stroke &stroke) const override;
    std::optional<VisitRules> visitRules() const override;

private:
    /// Where the shortest path's cost is noted, after the routes of all the cells.
    Count shortestSlot() const { return m_maze.box().area(); }
    /// For a cell that the search has come to.
    Route routeAt(const Cursor &cursor, Cell cell) const
    {
        return {cursor.number(m_maze.box().indexOf(cell))};
    }
    static QString name(Cell cell) { return Axes().nameOf(cell); }

    Outcome solveScenario(Recorder &record) const;
    void compareWithShortest(const Found &found, Outcome &outcome, Recorder &record) const;
    std::vector<Rank> ranksAt(const Cursor &cursor, Count most) const;
    void showRoutes(const Cursor &cursor, Picture &picture) const;
    QString priorityText(Cell cell, Route route) const;
    QString whyBlocked(Cell here, int move) const;
    QString closingSentence(const Cursor &cursor) const;

    Maze m_maze;
    std::optional<Cell> m_start;
    std::optional<Cell> m_goal;
    Quest m_quest;
    std::vector<Problem> m_problems;
};

} // namespace gridstep::maze
