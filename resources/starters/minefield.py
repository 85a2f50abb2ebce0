def answer(limit):
    # Your part: return how many cells can be reached from (0, 0), where a cell is a mine
    # if the digits of x and y add up to more than the limit.
    return 0


limit = int(input())
print(answer(limit))
