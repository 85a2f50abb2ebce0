"""Queens: backtracking, with a set of the lines that are taken, from a given start."""

import sys

FIXED = []
FIRST_ONLY = False
MOST_CALLS = 1000000


def lines(col, rising, falling):
    """Along one diagonal row + col stays the same, and along the other row - col does."""
    return {f"c {col}", f"r+c {rising}", f"r-c {falling}"}


def free_row(row):
    """The first row from this one on that has no fixed raptor."""
    return free_row(row + 1) if any(r == row for r, c in FIXED) else row


def clash(squares):
    apart = [(abs(a[0] - b[0]), abs(a[1] - b[1])) for a in squares for b in squares if a != b]
    return any(dr == 0 or dc == 0 or dr == dc for dr, dc in apart)


def solve(n):
    sys.setrecursionlimit(MOST_CALLS + 4)  # With room for solve and the helpers.
    raptors, solutions = list(FIXED), []
    taken = {line for r, c in FIXED for line in lines(c, r + c, r - c)}

    def is_enough():
        return FIRST_ONLY and len(solutions) > 0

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
            place(free_row(row + 1))  # @call !overflow
            if is_enough(): return  # @return.found
            taken.difference_update(three)
            raptors.pop()  # @remove
        return  # @return

    if clash(FIXED): return 0  # @done.clash
    place(free_row(0))  # @call.first
    return len(solutions)  # @done
