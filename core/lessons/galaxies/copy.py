"""Galaxies: really insert the rows and columns, and then measure each pair."""

from itertools import combinations


def find_galaxies(rows):
    return [(r, c) for r, row in enumerate(rows) for c, held in enumerate(row) if held == "#"]


def insert_rows(rows, r, count):
    rows[r:r] = [rows[r]] * count


def insert_cols(rows, c, count):
    rows[:] = [row[:c] + "." * count + row[c:] for row in rows]


def distance(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def solve(rows, factor):
    # @show
    empty_rows = []  # @scan-rows
    for r, row in enumerate(rows):
        if "#" not in row: empty_rows.append(r)  # @row.empty @row:no
    empty_cols = []  # @scan-columns
    for c, col in enumerate(zip(*rows)):
        if "#" not in col: empty_cols.append(c)  # @column.empty @column:no
    more = factor - 1
    for n, r in enumerate(empty_rows):
        insert_rows(rows, r + n * more, more)  # @insert-row
    for n, c in enumerate(empty_cols):
        insert_cols(rows, c + n * more, more)  # @insert-column
    moved = find_galaxies(rows)  # @collect
    total = 0  # @pairs
    for a, b in combinations(moved, 2):
        total += distance(a, b)  # @pair
    return total  # @done
