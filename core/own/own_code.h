#pragma once

#include "core/kit/puzzle.h"
#include "core/own/board.h"

// A student's own program as the method of any lesson.
namespace gridstep::own {

const Method &method();

/// Holds the cells that are reached, where the board is yet to be found.
constexpr Box FoundCells = Box::ofSize(512, 512);
/// A problem's input, as a program's variables are drawn on it. It is empty if there is no grid.
Board boardOf(const Problem &problem);

/// A program with the part to write left open.
Program starterFor(const Lesson &lesson);
/// The program that a method's listing is part of.
Program programOf(const Puzzle &puzzle);
/// The method whose program this is, changed or not, if it is one's for this problem. It is known
/// by its first line.
PuzzlePtr originOf(const Program &program, const ProblemPtr &problem);

/// The script that runs a problem's own scene's code. `right` gives the right answer, if there is
/// one. The problem must outlive the script.
Result<Script> scriptFor(const Problem &problem, const PuzzlePtr &right, const Box &cells);

/// All of a variable at a step, or as much as anyone would read.
QString wholeValueOf(const Moment &now, const QString &name);

/// The puzzle that runs the scene's code on the same problem as `right`, which gives the right
/// answer. Until the user has asked for the code to run, its one step says so.
Result<PuzzlePtr> puzzleFor(const PuzzlePtr &right, const Box &cells);

} // namespace gridstep::own
