"""Queens, flawed: no raptor is ever taken off."""

import sys

DIRECTIONS = [(-1, 0), (-1, -1), (-1, 1)]  # Where a raptor can be.
MOST_CALLS = 1000000


def solve(n):
    sys.setrecursionlimit(MOST_CALLS + 4)  # With room for solve and the helpers.
    raptors, solutions = [], []

    def is_attacked(row, col):
        rays = ((row + k * dr, col + k * dc) for dr, dc in DIRECTIONS for k in range(1, n))
        return any(square in raptors for square in rays)

    # @show
    def place(row):
        if row == n:
            solutions.append(sorted(raptors))  # @solution
            return  # @return.full
        for col in range(n):
            if is_attacked(row, col): continue  # @attacked
            raptors.append((row, col))  # @place
            place(row + 1)  # @call !overflow
            pass  # It stays there.  # @forget
        return  # @return

    place(0)  # @call.first
    return len(solutions)  # @done
