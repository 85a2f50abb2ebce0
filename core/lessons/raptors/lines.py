"""Raptors: mark the row, the column and the two diagonals of each raptor."""


def squares_with(rows, mark):
    return [(r, c) for r, row in enumerate(rows) for c, held in enumerate(row) if held == mark]


def lines(row, col, rising, falling):
    """Along one diagonal r + c stays the same, and along the other r - c does."""
    return {f"row {row}", f"col {col}", f"r+c {rising}", f"r-c {falling}"}


def empty_columns(row):
    return [c for c, held in enumerate(row) if held != "R"]


def solve(rows):
    marked, safe = set(), set()
    # @show
    for r, c in squares_with(rows, "R"):
        marked |= lines(r, c, r + c, r - c)  # @raptor
    for r in range(len(rows)):  # @row
        for c in empty_columns(rows[r]):
            four = lines(r, c, r + c, r - c)
            if four & marked: continue  # @danger
            safe.add((r, c))  # @safe
    return len(safe)  # @done
