"""Queens, flawed: no raptor is ever taken off, from a given start."""

import sys

FIXED = []
FIRST_ONLY = False
DIRECTIONS = [(-1, 0), (-1, -1), (-1, 1)]  # Where a raptor can be.
MOST_CALLS = 1000000


def free_row(row):
    """The first row from this one on that has no fixed raptor."""
    return free_row(row + 1) if any(r == row for r, c in FIXED) else row


def clash(squares):
    apart = [(abs(a[0] - b[0]), abs(a[1] - b[1])) for a in squares for b in squares if a != b]
    return any(dr == 0 or dc == 0 or dr == dc for dr, dc in apart)


def solve(n):
    sys.setrecursionlimit(MOST_CALLS + 4)  # With room for solve and the helpers.
    raptors, solutions = list(FIXED), []

    def is_attacked(row, col):
        rays = ((row + k * dr, col + k * dc) for dr, dc in DIRECTIONS for k in range(1, n))
        return any(square in raptors for square in rays)

    def is_enough():
        return FIRST_ONLY and len(solutions) > 0

    # @show
    def place(row):
        if row == n:
            solutions.append(sorted(raptors))  # @solution
            return  # @return.full
        for col in range(n):
            if is_attacked(row, col): continue  # @attacked
            raptors.append((row, col))  # @place
            place(free_row(row + 1))  # @call !overflow
            if is_enough(): return  # @return.found
            pass  # It stays there.  # @forget
        return  # @return

    if clash(FIXED): return 0  # @done.clash
    place(free_row(0))  # @call.first
    return len(solutions)  # @done
