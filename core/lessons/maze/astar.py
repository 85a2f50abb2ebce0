"""Maze: A*, which takes the cell with the lowest g + h first."""

from heapq import heappop, heappush
from math import inf

HEURISTIC = "manhattan"
WEIGHT = 1
DIRECTIONS = [(1, 0), (0, 1), (-1, 0), (0, -1)]
UNDER = []  # (x, y, cost) of the cells whose character does not tell it. Water has 0.
DIAGONAL = round(2**0.5 * 2**30) / 2**30  # Rounded, so that equal routes tie exactly.


def prices_in(rows):
    """What it costs to enter each cell that is no wall. Water has 0, and costs 1."""
    usual = {"~": 5, "=": 0, **{str(n): n for n in range(2, 10)}}
    cells = [(x, y, held) for y, row in enumerate(rows) for x, held in enumerate(row)]
    prices = {(x, y): usual.get(held, 1) for x, y, held in cells if held != "#"}
    prices.update(((x, y), price) for x, y, price in UNDER)
    return prices.get


def neighbours(cell):
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in DIRECTIONS]


def solve(rows, start, goal):
    g, parent, path = {start: 0}, {}, []  # g is the cost of the way to a cell.
    queue, done = [], set()
    price = prices_in(rows)

    def blocked(here, cell):
        """A diagonal may not cut a corner, and water is entered only from water."""
        passed = map(price, [cell, (here[0], cell[1]), (cell[0], here[1])])
        return any(each is None or each == 0 < price(here) for each in passed)

    def cost(here, cell):
        return (price(cell) or 1) * (1 if here[0] == cell[0] or here[1] == cell[1] else DIAGONAL)

    def h(cell):
        """A guess at the cost from a cell to the goal."""
        less, more = sorted([abs(cell[0] - goal[0]), abs(cell[1] - goal[1])])
        return {
            "manhattan": less + more,
            "octile": less * DIAGONAL + more - less,
            "euclidean": int((less**2 + more**2) ** 0.5 * 2**30) / 2**30,
            "zero": 0,
        }[HEURISTIC]

    def put(cell, rank):
        """Queues a cell, in place of its old entry. Ties go by h, and then in reading order."""
        if any(entry[-1] == cell for entry in queue):
            queue[:] = sorted(entry for entry in queue if entry[-1] != cell)
        heappush(queue, (rank, int(h(cell) * 1024), cell[1], cell))

    def way_back(cell):
        while cell:
            yield cell
            cell = parent.get(cell)

    # @show
    put(start, WEIGHT * h(start))  # @push.start
    while queue:
        here = heappop(queue)[-1]
        done.add(here)  # @pop
        if here == goal:
            for cell in way_back(goal):
                path.append(cell)  # @path
            return path  # @found
        for cell in neighbours(here):
            if blocked(here, cell): continue  # @wall
            if cell in done: continue  # @seen.done
            new = g[here] + cost(here, cell)
            if new >= g.get(cell, inf): continue  # @seen
            g[cell], parent[cell] = new, here
            put(cell, new + WEIGHT * h(cell))  # @push|better
    return None  # @no-path
