"""Islands: join each cell to its neighbours, by union-find."""

import sys

DIRECTIONS = [(0, 1), (-1, 0), (0, -1), (1, 0)]
MOST_CALLS = 1000000


def kinds_in(rows):
    """A function that gives a cell's character, or None off the grid."""
    return {(r, c): held for r, row in enumerate(rows) for c, held in enumerate(row)}.get


def cells_of(rows):
    return [(r, c) for r in range(len(rows)) for c in range(len(rows[0]))]


def earlier_neighbours(cell):
    return [(cell[0] + dr, cell[1] + dc) for dr, dc in DIRECTIONS if (dr, dc) < (0, 0)]


def solve(rows):
    sys.setrecursionlimit(MOST_CALLS + 4)  # With room for solve and the helpers.
    kind = kinds_in(rows)
    parent, sizes, count = {}, {}, 0

    def root_of(cell):
        while parent[cell] != cell:
            cell = parent[cell]
        return cell

    def roots():
        """In the order of their islands' first cells."""
        return dict.fromkeys(map(root_of, parent))

    def alike(a, b):
        return kind(a) == kind(b)

    # @show
    def find(x):
        if parent[x] == x: return x  # @return.root
        parent[x] = find(parent[x])  # @call.up !overflow
        return parent[x]  # @return

    for here in cells_of(rows):
        if kind(here) == ".": continue  # @skip
        parent[here], sizes[here] = here, 1  # @make
        for cell in earlier_neighbours(here):
            if not alike(cell, here): continue  # @unlike
            a = find(here)  # @call
            b = find(cell)  # @call.other
            if a == b: continue  # @same
            low, top = sorted([a, b], key=sizes.get)
            sizes[top] += sizes[low]
            parent[low] = top  # @union
    for root in roots():
        count += 1  # @name
    return count  # @done
