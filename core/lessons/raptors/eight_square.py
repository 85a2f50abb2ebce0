"""Raptors: look out from one square, with a function for each direction."""

SQUARE = (0, 0)
UP = -1  # Added to a row, it goes up the screen.
ONLY = None  # Or the one way to look, counted clockwise from north, which is 0.


def solve(rows):
    asked = [SQUARE] if rows[SQUARE[0]][SQUARE[1]] != "R" else []
    safe = set()

    def off_board(r, c):
        return not (0 <= r < len(rows) and 0 <= c < len(rows[0]))

    # @show
    def north(r, c):  # @aim.north
        while True:
            r += UP
            if off_board(r, c): return False  # @edge.north
            if rows[r][c] == "R": return True  # @hit.north @walk.north:no

    def north_east(r, c):  # @aim.north_east
        while True:
            r, c = r + UP, c + 1
            if off_board(r, c): return False  # @edge.north_east
            if rows[r][c] == "R": return True  # @hit.north_east @walk.north_east:no

    def east(r, c):  # @aim.east
        while True:
            c += 1
            if off_board(r, c): return False  # @edge.east
            if rows[r][c] == "R": return True  # @hit.east @walk.east:no

    def south_east(r, c):  # @aim.south_east
        while True:
            r, c = r - UP, c + 1
            if off_board(r, c): return False  # @edge.south_east
            if rows[r][c] == "R": return True  # @hit.south_east @walk.south_east:no

    def south(r, c):  # @aim.south
        while True:
            r -= UP
            if off_board(r, c): return False  # @edge.south
            if rows[r][c] == "R": return True  # @hit.south @walk.south:no

    def south_west(r, c):  # @aim.south_west
        while True:
            r, c = r - UP, c - 1
            if off_board(r, c): return False  # @edge.south_west
            if rows[r][c] == "R": return True  # @hit.south_west @walk.south_west:no

    def west(r, c):  # @aim.west
        while True:
            c -= 1
            if off_board(r, c): return False  # @edge.west
            if rows[r][c] == "R": return True  # @hit.west @walk.west:no

    def north_west(r, c):  # @aim.north_west
        while True:
            r, c = r + UP, c - 1
            if off_board(r, c): return False  # @edge.north_west
            if rows[r][c] == "R": return True  # @hit.north_west @walk.north_west:no

    # @hide
    looks = [north, north_east, east, south_east, south, south_west, west, north_west]
    looks = looks if ONLY is None else [looks[ONLY]]
    # @show
    for square in asked:
        seen = False  # @square
        for look in looks:
            seen = look(*square) or seen
        if not seen: safe.add(square)  # @safe @danger:no
    return len(safe)  # @done
