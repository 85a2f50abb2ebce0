def solve(costs):
    best = {}
    for row in range(len(costs)):
        for col in range(len(costs[0])):
            cost = costs[row][col]
            if cost is None:
                continue
            near = (row - 1, col), (row, col - 1)
            ways = [best[n] for n in near if n in best]
            if row == col == 0:
                best[row, col] = cost
            elif ways:
                best[row, col] = min(ways) + cost
    return best.get((row, col))
