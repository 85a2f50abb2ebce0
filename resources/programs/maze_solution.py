from heapq import heappop, heappush


def solve(rows, start, goal):
    height, width = len(rows), len(rows[0])
    cost = {start: 0}
    todo = [(0, start)]
    while todo:
        paid, (x, y) = heappop(todo)
        if (x, y) == goal:
            return paid
        for dx, dy in (1, 0), (0, 1), (-1, 0), (0, -1):
            nx, ny = x + dx, y + dy
            if not 0 <= nx < width:
                continue
            if not 0 <= ny < height:
                continue
            ground = rows[ny][nx]
            if ground == "#":
                continue
            new = paid + (5 if ground == "~" else 1)
            if new < cost.get((nx, ny), new + 1):
                cost[nx, ny] = new
                heappush(todo, (new, (nx, ny)))
    return None
