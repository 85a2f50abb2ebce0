def answer(rows):
    # Your part: return the least cost of a path from S to E, or -1 if there is none.
    # A move costs 1, or 5 into a ~, and # is a wall.
    return 0


height, width = map(int, input().split())
rows = [input() for _ in range(height)]
print(answer(rows))
