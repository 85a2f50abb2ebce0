"""Queens: backtracking, with a set of the lines that are taken."""

import sys

MOST_CALLS = 1000000


def lines(col, rising, falling):
    """Along one diagonal row + col stays the same, and along the other row - col does."""
    return {f"c {col}", f"r+c {rising}", f"r-c {falling}"}


def solve(n):
    sys.setrecursionlimit(MOST_CALLS + 4)  # With room for solve and the helpers.
    raptors, solutions = [], []
    taken = set()

    # @show
    def place(row):
        if row == n:
            solutions.append(sorted(raptors))  # @solution
            return  # @return.full
        for col in range(n):
            three = lines(col, row+col, row-col)
            if three & taken: continue  # @attacked
            taken.update(three)
            raptors.append((row, col))  # @place
            place(row + 1)  # @call !overflow
            taken.difference_update(three)
            raptors.pop()  # @remove
        return  # @return

    place(0)  # @call.first
    return len(solutions)  # @done
