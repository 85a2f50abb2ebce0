from heapq import heappop, heappush


def solve(rows, start, goal):
    cost = {start: 0}
    todo = [(0, start)]
    while todo:
        paid, (x, y) = heappop(todo)
        if (x, y) == goal:
            return paid
        for nx, ny in (x+1, y), (x, y+1), (x-1, y), (x, y-1):
            if not (0 <= ny < len(rows) and 0 <= nx < len(rows[0])):
                continue
            if rows[ny][nx] == "#":
                continue
            new = paid + (5 if rows[ny][nx] == "~" else 1)
            if (nx, ny) not in cost or new < cost[nx, ny]:
                cost[nx, ny] = new
                heappush(todo, (new, (nx, ny)))
    return None
