"""Trails: the number of routes, by recursion with a memo."""

import sys

MOST_CALLS = 1000000


def solve(costs):
    sys.setrecursionlimit(MOST_CALLS + 4)  # With room for solve and the helpers.
    goal = len(costs) - 1, len(costs[0]) - 1
    memo = {}

    def is_open(cell):
        r, c = cell
        return 0 <= r <= goal[0] and 0 <= c <= goal[1] and costs[r][c] is not None

    def up_and_left(cell):
        r, c = cell
        return [before for before in ((r - 1, c), (r, c - 1)) if is_open(before)]

    # @show
    def ways(cell):
        if cell == (0, 0): return 1  # @return.start
        if cell in memo: return memo[cell]  # @return.memo
        total = 0
        for before in up_and_left(cell):
            total += ways(before)  # @call !overflow
        memo[cell] = total
        return memo[cell]  # @return

    answer = 0
    if is_open(goal): answer = ways(goal)  # @call.first
    return answer  # @done
