def solve(rows):
    seen = set()

    def fill(r, c):
        seen.add((r, c))
        # Your part: fill each neighbour
        # that is land and is not seen.

    count = 0
    for row in range(len(rows)):
        for col in range(len(rows[0])):
            if rows[row][col] == "#":
                if (row, col) not in seen:
                    count += 1
                    fill(row, col)
    return count
