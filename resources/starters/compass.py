def answer(rules):
    # Your part: return whether all the rules can hold at once.
    # A NE B says that A is north-east of B.
    return True


rules = [input().split() for _ in range(int(input()))]
print("valid" if answer(rules) else "invalid")
