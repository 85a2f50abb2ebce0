"""Spill: the water spreads from the tap, with a queue."""

from collections import deque


def solve(rows):
    taps = [(row.index("S"), y) for y, row in enumerate(rows) if "S" in row]
    wet, queue = set(), deque()

    def neighbours(x, y):
        return (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)

    def is_dry_floor(cell):
        x, y = cell
        is_inside = 0 <= y < len(rows) and 0 <= x < len(rows[0])
        return is_inside and rows[y][x] != "#" and cell not in wet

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
