def answer(rows):
    # Your part: return how many empty squares no R attacks along a row, a column or a diagonal.
    return 0


height, width = map(int, input().split())
rows = [input() for _ in range(height)]
print(answer(rows))
