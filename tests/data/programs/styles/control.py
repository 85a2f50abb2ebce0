import sys


def divide(a, b):
    quotient = a // b
    return quotient


def careful(values):
    results = []
    for value in values:
        try:
            results.append(divide(6, value))
        except ZeroDivisionError:
            results.append(None)
            continue
        if value > 2:
            break
    else:
        results.clear()
    return results


rows, cols = map(int, sys.stdin.readline().split())
board = [input() for _ in range(rows)]
first, *rest = board
land = 0
index = 0
while index < cols:
    if first[index] == "#":
        land += 1
    elif index % 2:
        land += 0
    else:
        pass
    index += 1
total = sum(
    line.count("#") for line in board
)  # fmt: skip
del rest
outcome = careful([1, 0, 3, 2])
print("it's \"quoted\", naïve", outcome, land, total)
