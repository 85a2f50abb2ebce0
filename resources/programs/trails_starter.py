def solve(costs):
    best = {}
    for row in range(len(costs)):
        for col in range(len(costs[0])):
            cost = costs[row][col]
            # Your part: set best[row, col]
            # if a route leads here. A rock's
            # cost is None.

    return best.get((row, col))
