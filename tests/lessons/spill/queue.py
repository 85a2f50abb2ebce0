"""Spill: the water spreads from the tap, with a queue."""

from collections import deque


def solve(rows):
    cells = {(x, y): held for y, row in enumerate(rows) for x, held in enumerate(row)}
    taps = [cell for cell in cells if cells[cell] == "S"]
    wet, queue = set(), deque()

    def neighbours(x, y):
        return (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)

    def is_dry_floor(cell):
        return cells.get(cell, "#") != "#" and cell not in wet

    # @show
    for cell in taps:
        wet.add(cell)
        queue.append(cell)  # @start
    while queue:
        here = queue.popleft()  # @take
        for cell in neighbours(*here):
            if not is_dry_floor(cell): continue  # @skip
            wet.add(cell)
            queue.append(cell)  # @wet
    return len(wet)  # @done
