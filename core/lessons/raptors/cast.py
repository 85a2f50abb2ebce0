"""Raptors: cast the rays of each raptor."""

EVERY_WAY = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]


def squares_with(rows, mark):
    return [(r, c) for r, row in enumerate(rows) for c, held in enumerate(row) if held == mark]


def solve(rows):
    danger, safe = set(), set()

    def off_board(r, c):
        return not (0 <= r < len(rows) and 0 <= c < len(rows[0]))

    def empty_but(squares):
        return [square for square in squares_with(rows, ".") if square not in squares]

    # @show
    for raptor in squares_with(rows, "R"):  # @raptor
        for dr, dc in EVERY_WAY:
            r, c = raptor  # @aim
            while True:
                r, c = r + dr, c + dc
                if off_board(r, c): break  # @edge
                if rows[r][c] == "R": break  # @hit
                danger.add((r, c))  # @walk
    for square in empty_but(danger):
        safe.add(square)  # @safe
    return len(safe)  # @done
