from functools import lru_cache

calls = 0


def counter():
    count = 0

    def add(by=1, *others, **named):
        nonlocal count
        count += by + len(others) + len(named)
        return count

    return add


def routes(rows, cols):
    global calls
    calls += 1
    if rows == 0 or cols == 0:
        return 1
    up = routes(rows - 1, cols)
    left = routes(rows, cols - 1)
    return up + left


def said(value):
    print("working out", value)
    return value


first, second = counter(), counter()
first()
second(5, 6, extra=1)
first(2)
routes = lru_cache(None)(routes)
table = [[0, 0], [0, 0]]
table[said(1)][said(0)] += said(7)
table[said(0)][said(1)] = said(3)
print(first(), routes(3, 2), calls)
