"""What each lesson gives to `solve`, and what it makes of the result."""

from __future__ import annotations

from collections import deque
from typing import Any

PARAMETERS = {
    "minefield": "limit",
    "galaxies": "rows, factor",
    "raptors": "rows",
    "compass": "rules",
    "maze": "rows, start, goal",
    "islands": "rows",
    "queens": "n",
    "trails": "costs",
}

Cell = tuple[int, int]


class NoAnswerError(Exception):
    """A result that cannot be an answer. Its text says why."""


class Task:
    def __init__(self, lesson: str, plain_form: str, *, is_row_first: bool) -> None:
        self.lesson = lesson
        self.is_row_first = is_row_first
        first, *self.rows = plain_form.splitlines()
        self.numbers = [int(word) for word in first.split()]

    def turned(self, pair: Any) -> Cell:
        """From (row, column) to the program's order, or back."""
        return (pair[0], pair[1]) if self.is_row_first else (pair[1], pair[0])

    def places_of(self, letter: str) -> list[Cell]:
        return [
            (r, c)
            for r, row in enumerate(self.rows)
            for c, held in enumerate(row)
            if held == letter
        ]

    def arguments(self) -> list[Any]:
        rows = list(self.rows)
        if self.lesson == "galaxies":
            return [rows, self.numbers[2]]
        if self.lesson == "compass":
            return [[tuple(rule.split()) for rule in rows]]
        if self.lesson == "maze":
            return [rows, *(self.turned(self.places_of(end)[0]) for end in "SE")]
        if self.lesson == "trails":
            return [[[None if word == "#" else int(word) for word in row.split()] for row in rows]]
        return [rows] if rows else self.numbers

    def answer_of(self, result: Any) -> str:
        if self.lesson == "compass":
            if type(result) is not bool:
                raise NoAnswerError("it should be True or False")
            return "valid" if result else "invalid"
        nothing = {"maze": "no path", "trails": "no route"}.get(self.lesson)
        is_number = type(result) in (int, float)
        if nothing and (result is None or (is_number and result in (-1, float("inf")))):
            return nothing
        if is_number:
            return str(int(result) if isinstance(result, float) and result.is_integer() else result)
        if self.lesson in ("maze", "raptors") and isinstance(
            result, (list, tuple, set, frozenset, deque)
        ):
            if not all(
                isinstance(cell, (tuple, list)) and list(map(type, cell)) == [int, int]
                for cell in result
            ):
                raise NoAnswerError("each of its items should be a pair of whole numbers")
            cells = [self.turned(cell) for cell in result]
            return self.cost_of(cells) if self.lesson == "maze" else self.count_safe(cells)
        raise NoAnswerError("it should be a whole number")

    def letter_at(self, cell: Cell) -> str:
        row, col = cell
        if 0 <= row < len(self.rows) and 0 <= col < len(self.rows[0]):
            return self.rows[row][col]
        raise NoAnswerError(f"{self.turned(cell)} is off the grid")

    def cost_of(self, path: list[Cell]) -> str:
        """A path may run either way, and may leave out its start."""
        if not path:
            return "no path"
        (start,), (goal,) = self.places_of("S"), self.places_of("E")
        path = path[::-1] if path[0] == goal else path
        path = path if path[0] == start else [start, *path]
        for before, cell in zip(path, path[1:]):
            if self.letter_at(cell) == "#":
                raise NoAnswerError(f"the path goes through the wall at {self.turned(cell)}")
            if abs(cell[0] - before[0]) + abs(cell[1] - before[1]) != 1:
                raise NoAnswerError(
                    f"the path jumps from {self.turned(before)} to {self.turned(cell)}"
                )
        if path[-1] != goal:
            raise NoAnswerError("the path does not end at the goal")
        return str(sum(5 if self.letter_at(cell) == "~" else 1 for cell in path[1:]))

    def count_safe(self, squares: list[Cell]) -> str:
        def lines_of(row: int, col: int) -> set[Cell]:
            return set(enumerate((row, col, row + col, row - col)))

        taken = {line for raptor in self.places_of("R") for line in lines_of(*raptor)}
        for square in squares:
            if self.letter_at(square) == "R" or lines_of(*square) & taken:
                raise NoAnswerError(f"{self.turned(square)} is not safe")
        return str(len(set(squares)))
