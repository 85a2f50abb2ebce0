def digit_sum(n):
    return sum(map(int, str(abs(n))))


def solve(limit):
    reached = {(0, 0)}
    todo = [(0, 0)]
    while todo:
        x, y = todo.pop()
        for nx, ny in (x+1, y), (x, y+1), (x-1, y), (x, y-1):
            if (nx, ny) in reached:
                continue
            if digit_sum(nx) + digit_sum(ny) > limit:
                continue
            reached.add((nx, ny))
            todo.append((nx, ny))
    return len(reached)
