def place(n, raptors, row):
    if row == n:
        return 1
    count = 0
    # Your part: for each safe square, add
    # (row, col) to raptors, count the ways
    # to go on, and take it off again.

    return count


def solve(n):
    return place(n, [], 0)
