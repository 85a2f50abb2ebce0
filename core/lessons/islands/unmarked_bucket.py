"""Islands, flawed: the fill of one patch marks nothing before it calls itself."""

BUCKET = (0, 0)
DIRECTIONS = [(0, 1), (-1, 0), (0, -1), (1, 0)]


def kinds_in(rows):
    """A function that gives a cell's character, or None off the grid."""
    return {(r, c): held for r, row in enumerate(rows) for c, held in enumerate(row)}.get


def neighbours(cell):
    return [(cell[0] + dr, cell[1] + dc) for dr, dc in DIRECTIONS]


def solve(rows):
    kind = kinds_in(rows)
    patch = []

    def alike(a, b):
        return kind(a) == kind(b)

    # @show
    def fill(here):  # !stuck
        for cell in neighbours(here):
            if not alike(cell, here): continue  # @unlike
            fill(cell)  # @call !overflow
        patch.append(here)
        return  # @return

    fill(BUCKET)  # @call.first
    return len(patch)  # @done
