"""Trails: the least cost, from a table that is filled in reading order."""

from math import inf


def cells_of(costs):
    return [(r, c) for r in range(len(costs)) for c in range(len(costs[0]))]


def way_back(least, cell):
    """The cells of a cheapest route to this one, last first. In a tie it came from above."""
    while least.get(cell, inf) < inf:
        yield cell
        r, c = cell
        cell = min((r - 1, c), (r, c - 1), key=lambda before: least.get(before, inf))


def solve(costs):
    goal = len(costs) - 1, len(costs[0]) - 1
    best, route = {}, []
    # @show
    for r, c in cells_of(costs):
        cost = costs[r][c]
        if cost is None: continue  # @rock
        if r == c == 0:
            best[r, c] = cost  # @start
        else:
            up = best.get((r - 1, c), inf)
            left = best.get((r, c - 1), inf)
            best[r, c] = min(up, left) + cost  # @fill
    for cell in way_back(best, goal):
        route.append(cell)  # @trace
    return best.get(goal, inf)  # @done
