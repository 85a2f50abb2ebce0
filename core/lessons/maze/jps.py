"""Maze: jump point search, which is A* that runs on in a line until a turn is worth while."""

from heapq import heappop, heappush
from math import inf

DIRECTIONS = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)]
DIAGONAL = round(2**0.5 * 2**30) / 2**30  # Rounded, so that equal routes tie exactly.


def distance(a, b):
    less, more = sorted([abs(a[0] - b[0]), abs(a[1] - b[1])])
    return less * DIAGONAL + more - less


def solve(rows, start, goal):
    g, came = {start: 0}, {start: (0, 0)}  # The cost of the way to a cell, and its last move.
    queue, path = [], []

    def h(cell):
        return distance(cell, goal)

    def is_open(x, y):
        return 0 <= y < len(rows) and 0 <= x < len(rows[0]) and rows[y][x] not in "#="

    def opens(x, y, dx, dy, sx, sy):
        """Whether a wall has just ended on that side of a straight run."""
        return not is_open(x - dx + sx, y - dy + sy) and is_open(x + sx, y + sy)

    def jump(cell, way):
        """The next jump point in a line, or None."""
        (x, y), (dx, dy) = cell, way
        while is_open(x + dx, y + dy) and is_open(x + dx, y) and is_open(x, y + dy):
            x, y = x + dx, y + dy
            if dx and dy:
                turns = jump((x, y), (dx, 0)) or jump((x, y), (0, dy))
            else:
                turns = opens(x, y, dx, dy, dy, dx) or opens(x, y, dx, dy, -dy, -dx)
            if turns or (x, y) == goal:
                return x, y
        return None

    def is_worth_trying(cell, dx, dy):
        cx, cy = came[cell]
        onwards = cx * dx + cy * dy
        if (cx, cy) in ((0, 0), (dx, dy)):
            return True
        if cx and cy:
            return onwards > 0
        return onwards >= 0 and opens(*cell, cx, cy, dx - cx * onwards, dy - cy * onwards)

    def ways_on(cell):
        return [way for way in DIRECTIONS if is_worth_trying(cell, *way)]

    def put(cell, rank):
        """Queues a cell, in place of its old entry. Ties go by h, and then in reading order."""
        if any(entry[-1] == cell for entry in queue):
            queue[:] = sorted(entry for entry in queue if entry[-1] != cell)
        heappush(queue, (rank, int(h(cell) * 1024), cell[1], cell))

    def way_back(cell):
        """It fills in the cells between the jump points."""
        cost, way = g[cell], came[cell]
        while cell != start:
            yield cell
            cell, cost = (cell[0] - way[0], cell[1] - way[1]), cost - distance((0, 0), way)
            way = came[cell] if g.get(cell) == cost else way
        yield start

    # @show
    put(start, h(start))  # @push.start
    while queue:
        here = heappop(queue)[-1]  # @pop
        if here == goal:
            for cell in way_back(goal):
                path.append(cell)  # @path
            return path  # @found
        for way in ways_on(here):
            cell = jump(here, way)
            if cell is None: continue  # @dead-end
            new = g[here] + distance(here, cell)
            if new >= g.get(cell, inf): continue  # @seen
            g[cell], came[cell] = new, way
            put(cell, new + h(cell))  # @push|better
    return None  # @no-path
