"""Maze: depth-first search."""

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
    done = set()
    price = prices_in(rows)

    def blocked(here, cell):
        """A diagonal may not cut a corner, and water is entered only from water."""
        passed = map(price, [cell, (here[0], cell[1]), (cell[0], here[1])])
        return any(each is None or each == 0 < price(here) for each in passed)

    def cost(here, cell):
        return (price(cell) or 1) * (1 if here[0] == cell[0] or here[1] == cell[1] else DIAGONAL)

    def way_back(cell):
        while cell:
            yield cell
            cell = parent.get(cell)

    # @show
    stack = [start]  # @push.start
    while stack:
        here = stack.pop()
        if here in done: continue  # @stale
        done.add(here)  # @pop
        if here == goal:
            for cell in way_back(goal):
                path.append(cell)  # @path
            return path  # @found
        for cell in neighbours(here):
            if blocked(here, cell): continue  # @wall
            if cell in done: continue  # @seen
            g[cell] = g[here] + cost(here, cell)
            parent[cell] = here
            stack.append(cell)  # @push
    return None  # @no-path
