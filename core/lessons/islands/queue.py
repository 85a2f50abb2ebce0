"""Islands: fill each one with a queue, breadth first."""

from collections import deque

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
    island, count = {}, 0

    def new_land(cell):
        return kind(cell) != "." and cell not in island

    def alike(a, b):
        return kind(a) == kind(b)

    # @show
    for first in cells_of(rows):
        if not new_land(first): continue  # @skip
        count += 1
        island[first] = count
        queue = deque([first])  # @island
        while queue:
            here = queue.popleft()  # @pop
            for cell in neighbours(here):
                if not alike(cell, here): continue  # @unlike
                if cell in island: continue  # @seen
                island[cell] = count
                queue.append(cell)  # @push
    return count  # @done
