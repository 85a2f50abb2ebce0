"""Galaxies, flawed: each empty line gains the whole factor."""

from itertools import combinations


def find_galaxies(rows):
    return [(r, c) for r, row in enumerate(rows) for c, held in enumerate(row) if held == "#"]


def before(line, empty):
    """How many of the empty lines come before this one."""
    return sum(other < line for other in empty)


def distance(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def solve(rows, factor):
    galaxies = find_galaxies(rows)
    # @show
    empty_rows = []  # @scan-rows
    for r, row in enumerate(rows):
        if "#" not in row: empty_rows.append(r)  # @row.empty @row:no
    empty_cols = []  # @scan-columns
    for c, col in enumerate(zip(*rows)):
        if "#" not in col: empty_cols.append(c)  # @column.empty @column:no
    growth = factor  # @open
    moved = []
    for r, c in galaxies:
        down = growth * before(r, empty_rows)
        right = growth * before(c, empty_cols)
        moved.append((r + down, c + right))  # @move
    total = 0  # @pairs
    for a, b in combinations(moved, 2):
        total += distance(a, b)  # @pair
    return total  # @done
