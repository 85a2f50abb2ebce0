"""Trails, flawed: it always takes the cheaper next step."""


def right(cell):
    return cell[0], cell[1] + 1


def down(cell):
    return cell[0] + 1, cell[1]


def solve(costs):
    goal = len(costs) - 1, len(costs[0]) - 1
    route = []

    def cost(cell):
        return costs[cell[0]][cell[1]]

    def is_open(cell):
        r, c = cell
        return 0 <= r <= goal[0] and 0 <= c <= goal[1] and costs[r][c] is not None

    def cheaper(a, b):
        return a if is_open(a) and (not is_open(b) or cost(a) <= cost(b)) else b

    # @show
    here, total = (0, 0), 0
    while is_open(here):
        route.append(here)
        total += cost(here)  # @start|move
        if here == goal: return total  # @done
        here = cheaper(right(here), down(here))
    return None  # @stuck
