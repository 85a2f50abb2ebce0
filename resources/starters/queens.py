def answer(n):
    # Your part: return in how many ways n queens can stand on an n by n board with no attack.
    return 0


n = int(input())
print(answer(n))
