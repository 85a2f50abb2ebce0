"""Trails: the least cost, by recursion with a memo."""

import sys
from math import inf

MOST_CALLS = 1000000


def way_back(least, cell):
    """The cells of a cheapest route to this one, last first. In a tie it came from above."""
    while least.get(cell, inf) < inf:
        yield cell
        r, c = cell
        cell = min((r - 1, c), (r, c - 1), key=lambda before: least.get(before, inf))


def solve(costs):
    sys.setrecursionlimit(MOST_CALLS + 4)  # With room for solve and the helpers.
    goal = len(costs) - 1, len(costs[0]) - 1
    memo, route = {(0, 0): costs[0][0]} if costs[0][0] is not None else {}, []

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
        if cell in memo: return memo[cell]  # @return.memo
        least = inf
        for before in up_and_left(cell):
            least = min(least, best(before))  # @call !overflow
        memo[cell] = least + cost(cell)
        return memo[cell]  # @return

    answer = inf
    if is_open(goal): answer = best(goal)  # @call.first
    for cell in way_back(memo, goal):
        route.append(cell)  # @trace
    return answer  # @done
