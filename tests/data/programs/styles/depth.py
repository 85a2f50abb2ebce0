import sys


def deepest(depth):
    try:
        return deepest(depth + 1)
    except RecursionError:
        return depth


usual = deepest(0)
sys.setrecursionlimit(3000)
print(usual, deepest(0), sys.getrecursionlimit())
