"""Trails: the number of routes, from a table that is filled in reading order."""


def cells_of(costs):
    return [(r, c) for r in range(len(costs)) for c in range(len(costs[0]))]


def solve(costs):
    goal = len(costs) - 1, len(costs[0]) - 1
    ways = {}
    # @show
    for r, c in cells_of(costs):
        if costs[r][c] is None: continue  # @rock
        if r == c == 0:
            ways[r, c] = 1  # @start
        else:
            up = ways.get((r - 1, c), 0)
            left = ways.get((r, c - 1), 0)
            ways[r, c] = up + left  # @fill
    return ways.get(goal, 0)  # @done
