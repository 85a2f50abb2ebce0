ways = [[1] * 3 for _ in range(3)]
for r in range(1, 3):
    for c in range(1, 3):
        ways[r][c] = ways[r - 1][c] + ways[r][c - 1]
print(ways[2][2])
