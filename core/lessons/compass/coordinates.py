"""Compass, flawed: each point is fixed one step from another, and never moves again."""

STRICT = False  # Whether N means due north, and so for E, S and W.


def step(cell, way, length):
    dx, dy = ("E" in way) - ("W" in way), ("N" in way) - ("S" in way)
    return cell[0] + length * dx, cell[1] + length * dy


def holds(a, way, b):
    signs = [(p > q) - (p < q) for p, q in zip(a, b)]
    wanted = step((0, 0), way, 1)
    return all(s == w or (w == 0 and not STRICT) for s, w in zip(signs, wanted))


def solve(rules):
    # @show
    at = {}
    for a, way, b in rules:  # @rule
        if a not in at and b not in at:
            at[a] = (0, 0)  # @origin
        if b not in at:
            at[b] = step(at[a], way, -1)  # @place.second
        elif a not in at:
            at[a] = step(at[b], way, 1)  # @place
        elif not holds(at[a], way, at[b]):  # @holds:no
            return False  # @invalid
    return True  # @valid
