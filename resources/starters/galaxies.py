def answer(rows, factor):
    # Your part: return the sum of the distances between all pairs of # cells,
    # where each empty row and column counts as `factor` of them.
    return 0


height, width, factor = map(int, input().split())
rows = [input() for _ in range(height)]
print(answer(rows, factor))
