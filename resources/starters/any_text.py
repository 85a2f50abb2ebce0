import sys


def answer(rows):
    # Your part: return the answer to the lesson's question.
    return 0


rows = sys.stdin.read().splitlines()
print(answer(rows))
