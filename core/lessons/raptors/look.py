"""Raptors: look out from each square, with one loop for all directions."""

DIRECTIONS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]


def solve(rows):
    safe = set()

    def off_board(r, c):
        return not (0 <= r < len(rows) and 0 <= c < len(rows[0]))

    def empty_squares(row):
        return [(row, c) for c, held in enumerate(rows[row]) if held != "R"]

    # @show
    def judge(square):
        for dr, dc in DIRECTIONS:
            r, c = square  # @aim
            while True:
                r += dr
                c += dc
                if off_board(r, c): break  # @edge
                if rows[r][c] == "R": return  # @hit @walk:no
        safe.add(square)  # @safe

    for row in range(len(rows)):  # @row
        for square in empty_squares(row):
            judge(square)  # @square
    return len(safe)  # @done
