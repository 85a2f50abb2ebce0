"""Trails: the least cost, by plain recursion."""

import sys
from math import inf

MOST_CALLS = 1000000


def solve(costs):
    sys.setrecursionlimit(MOST_CALLS + 4)  # With room for solve and the helpers.
    goal = len(costs) - 1, len(costs[0]) - 1

    def cost(cell):
        return costs[cell[0]][cell[1]]

    def is_open(cell):
        r, c = cell
        return 0 <= r <= goal[0] and 0 <= c <= goal[1] and costs[r][c] is not None

    def up_and_left(cell):
        r, c = cell
        return [before for before in ((r - 1, c), (r, c - 1)) if is_open(before)]

    # @show
    def best(cell):
        if cell == (0, 0): return cost(cell)  # @return.start
        least = inf
        for before in up_and_left(cell):
            least = min(least, best(before))  # @call !overflow
        return least + cost(cell)  # @return

    answer = inf
    if is_open(goal): answer = best(goal)  # @call.first
    return answer  # @done
