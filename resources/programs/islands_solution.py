import sys

sys.setrecursionlimit(100_000)


def solve(rows):
    height, width = len(rows), len(rows[0])
    seen = set()

    def fill(r, c):
        if not (0 <= r < height and 0 <= c < width):
            return
        if rows[r][c] != "#" or (r, c) in seen:
            return
        seen.add((r, c))
        fill(r, c + 1)
        fill(r - 1, c)
        fill(r, c - 1)
        fill(r + 1, c)

    count = 0
    for row in range(height):
        for col in range(width):
            if rows[row][col] == "#" and (row, col) not in seen:
                count += 1
                fill(row, col)
    return count
