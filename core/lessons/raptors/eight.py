"""Raptors: look out from each square, with a function for each direction."""

UP = -1  # Added to a row, it goes up the screen.
ONLY = None  # Or the one way to look, counted clockwise from north, which is 0.


def solve(rows):
    safe = set()

    def off_board(r, c):
        return not (0 <= r < len(rows) and 0 <= c < len(rows[0]))

    def empty_squares(row):
        return [(row, c) for c, held in enumerate(rows[row]) if held != "R"]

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

    def judge(square):
        for look in looks:
            seen = look(*square)
            if seen: return
        safe.add(square)  # @safe

    # @hide
    looks = [north, north_east, east, south_east, south, south_west, west, north_west]
    looks = looks if ONLY is None else [looks[ONLY]]
    # @show
    for row in range(len(rows)):  # @row
        for square in empty_squares(row):
            judge(square)  # @square
    return len(safe)  # @done
