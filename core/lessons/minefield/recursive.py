"""Minefield: a flood fill that calls itself."""

import sys

START = (0, 0)
EDGE = None  # Or the box to keep inside: (x0, y0, x1, y1).
DIRECTIONS = [(1, 0), (0, 1), (-1, 0), (0, -1)]
MOST_CALLS = 1000000


def digit_sum(cell):
    return sum(int(digit) for number in cell for digit in str(abs(number)))


def outside(cell):
    return bool(EDGE) and not (EDGE[0] <= cell[0] <= EDGE[2] and EDGE[1] <= cell[1] <= EDGE[3])


def neighbours(cell):
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in DIRECTIONS]


def solve(limit):
    sys.setrecursionlimit(MOST_CALLS + 4)  # With room for solve and the helpers.
    marked = set()

    # @show
    def fill(here):
        marked.add(here)  # @mark
        for cell in neighbours(here):
            if cell in marked: continue  # @seen
            if outside(cell): continue  # @outside
            if digit_sum(cell) > limit: continue  # @mine
            fill(cell)  # @call !overflow
        return  # @return

    if digit_sum(START) > limit: return 0  # @mine.start @done.nothing
    fill(START)  # @call.start
    return len(marked)  # @done
