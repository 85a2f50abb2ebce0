def solve(rows, factor):
    galaxies = []
    for row in range(len(rows)):
        for col in range(len(rows[0])):
            if rows[row][col] == "#":
                galaxies.append((row, col))
    total = 0
    # Your part: add up each pair's distance.
    # An empty line counts as factor lines.

    return total
