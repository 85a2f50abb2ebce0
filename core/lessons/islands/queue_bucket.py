"""Islands: fill one patch with a queue, breadth first."""

from collections import deque

BUCKET = (0, 0)
DIRECTIONS = [(0, 1), (-1, 0), (0, -1), (1, 0)]


def kinds_in(rows):
    """A function that gives a cell's character, or None off the grid."""
    return {(r, c): held for r, row in enumerate(rows) for c, held in enumerate(row)}.get


def neighbours(cell):
    return [(cell[0] + dr, cell[1] + dc) for dr, dc in DIRECTIONS]


def solve(rows):
    kind = kinds_in(rows)

    def alike(a, b):
        return kind(a) == kind(b)

    # @show
    patch = {BUCKET}
    queue = deque([BUCKET])  # @island
    while queue:
        here = queue.popleft()  # @pop
        for cell in neighbours(here):
            if not alike(cell, here): continue  # @unlike
            if cell in patch: continue  # @seen
            patch.add(cell)
            queue.append(cell)  # @push
    return len(patch)  # @done
