def is_safe(raptors, row, col):
    return all(c != col and abs(c - col) != row - r
               for r, c in raptors)


def place(n, raptors, row):
    if row == n:
        return 1
    count = 0
    for col in range(n):
        if is_safe(raptors, row, col):
            raptors.append((row, col))
            count += place(n, raptors, row + 1)
            raptors.pop()
    return count


def solve(n):
    return place(n, [], 0)
