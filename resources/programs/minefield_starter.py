def digit_sum(n):
    return sum(map(int, str(abs(n))))


def solve(limit):
    reached = {(0, 0)}
    todo = [(0, 0)]
    while todo:
        x, y = todo.pop()
        # Your part: put each new, safe
        # neighbour in reached and in todo.

    return len(reached)
