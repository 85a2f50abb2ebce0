ROCK = None


def answer(costs):
    # Your part: return the least cost of a route right and down from corner to corner,
    # or -1 if there is none. Every cell on it is paid for, and ROCK cannot be entered.
    return 0


height, width = map(int, input().split())
costs = [[ROCK if word == "#" else int(word) for word in input().split()] for _ in range(height)]
print(answer(costs))
