"""Raptors: look out from one square, with one loop for all directions."""

SQUARE = (0, 0)
DIRECTIONS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]


def solve(rows):
    asked = [SQUARE] if rows[SQUARE[0]][SQUARE[1]] != "R" else []
    safe = set()

    def off_board(r, c):
        return not (0 <= r < len(rows) and 0 <= c < len(rows[0]))

    # @show
    for square in asked:
        seen = False  # @square
        for dr, dc in DIRECTIONS:
            r, c = square  # @aim
            while True:
                r += dr
                c += dc
                if off_board(r, c): break  # @edge
                if rows[r][c] == "R":  # @walk:no
                    seen = True  # @hit
                    break
        if not seen: safe.add(square)  # @safe @danger:no
    return len(safe)  # @done
