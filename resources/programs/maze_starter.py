from heapq import heappop, heappush


def solve(rows, start, goal):
    cost = {start: 0}
    todo = [(0, start)]
    while todo:
        paid, (x, y) = heappop(todo)
        if (x, y) == goal:
            return paid
        # Your part: queue each neighbour
        # that this way reaches more cheaply.
        # rows[y][x] is "#" for a wall, and
        # "~" for reeds, which cost 5.

    return None
