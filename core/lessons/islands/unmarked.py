"""Islands, flawed: the fill marks nothing, so two cells call each other for ever."""

DIRECTIONS = [(0, 1), (-1, 0), (0, -1), (1, 0)]


def kinds_in(rows):
    """A function that gives a cell's character, or None off the grid."""
    return {(r, c): held for r, row in enumerate(rows) for c, held in enumerate(row)}.get


def cells_of(rows):
    return [(r, c) for r in range(len(rows)) for c in range(len(rows[0]))]


def neighbours(cell):
    return [(cell[0] + dr, cell[1] + dc) for dr, dc in DIRECTIONS]


def solve(rows):
    kind = kinds_in(rows)
    count = 0

    def alike(a, b):
        return kind(a) == kind(b)

    # @show
    def fill(here):  # !stuck
        for cell in neighbours(here):
            if not alike(cell, here): continue  # @unlike
            fill(cell)  # @call !overflow
        return  # @return

    for first in cells_of(rows):
        if kind(first) == ".": continue  # @skip
        count += 1  # @island
        fill(first)  # @call.first
    return count  # @done
