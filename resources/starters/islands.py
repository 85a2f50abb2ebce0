def answer(rows):
    # Your part: return how many groups of # cells there are, joined by their sides.
    return 0


height, width = map(int, input().split())
rows = [input() for _ in range(height)]
print(answer(rows))
