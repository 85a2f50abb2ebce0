"""Maze: breadth-first search from both ends at once."""

from collections import deque

DIRECTIONS = [(1, 0), (0, 1), (-1, 0), (0, -1)]
UNDER = []  # (x, y, cost) of the cells whose character does not tell it. Water has 0.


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
    if start == goal:
        return [start]
    wave, parent, path = {start: "S", goal: "E"}, {}, []
    price = prices_in(rows)

    def blocked(here, cell):
        """A diagonal may not cut a corner, and water is entered only from water."""
        passed = map(price, [cell, (here[0], cell[1]), (cell[0], here[1])])
        return any(each is None or each == 0 < price(here) for each in passed)

    def shut(here, cell):
        """The goal's wave asks whether the move could be made the other way."""
        return price(cell) is None or blocked(*(here, cell)[:: 1 if wave[here] == "S" else -1])

    def both_waves_in(cells):
        return len({wave[cell] for cell in cells}) == 2

    def way_back(cell):
        while cell:
            yield cell
            cell = parent.get(cell)

    def goals_half(one, other):
        """From where the waves meet to the goal, each cell with the one before it."""
        near, far = (one, other) if wave[one] == "S" else (other, one)
        cells = list(way_back(far))
        return zip(cells, [near] + cells)

    # @show
    queue = deque([start, goal])  # @push.start
    while both_waves_in(queue):
        here = queue.popleft()  # @pop
        for cell in neighbours(here):
            if shut(here, cell): continue  # @wall
            if cell not in wave:
                wave[cell] = wave[here]
                parent[cell] = here
                queue.append(cell)  # @push
            elif wave[cell] != wave[here]:  # @meet @seen:no
                for a, b in goals_half(here, cell):
                    parent[a] = b  # @turn
                for cell in way_back(goal):
                    path.append(cell)  # @path
                return path  # @found
    return None  # @no-path
