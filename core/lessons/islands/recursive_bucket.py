"""Islands: fill one patch with a function that calls itself."""

import sys

BUCKET = (0, 0)
DIRECTIONS = [(0, 1), (-1, 0), (0, -1), (1, 0)]
MOST_CALLS = 1000000


def kinds_in(rows):
    """A function that gives a cell's character, or None off the grid."""
    return {(r, c): held for r, row in enumerate(rows) for c, held in enumerate(row)}.get


def neighbours(cell):
    return [(cell[0] + dr, cell[1] + dc) for dr, dc in DIRECTIONS]


def solve(rows):
    sys.setrecursionlimit(MOST_CALLS + 4)  # With room for solve and the helpers.
    kind = kinds_in(rows)
    patch = set()

    def alike(a, b):
        return kind(a) == kind(b)

    # @show
    def fill(here):
        patch.add(here)  # @mark
        for cell in neighbours(here):
            if not alike(cell, here): continue  # @unlike
            if cell in patch: continue  # @seen
            fill(cell)  # @call !overflow
        return  # @return

    fill(BUCKET)  # @call.first
    return len(patch)  # @done
