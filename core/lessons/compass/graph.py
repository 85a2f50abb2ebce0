"""Compass: put the points in order on each axis, by a topological sort."""

from collections import deque

STRICT = False  # Whether N means due north, and so for E, S and W.


class Axis:
    """An arrow runs from each point to those that must lie further along."""

    def __init__(self, high, low):
        self.high, self.low = high, low
        self.leader = {}  # Points that are held in line go by the first of them.
        self.arrows = []

    def add(self, a, way, b):
        self.leader.setdefault(a, a)
        self.leader.setdefault(b, b)
        if self.high in way:
            self.arrows.append((b, a))
        elif self.low in way:
            self.arrows.append((a, b))
        elif STRICT:
            both = self.leader[a], self.leader[b]
            first = min(both, key=list(self.leader).index)
            self.leader = {p: first if to in both else to for p, to in self.leader.items()}

    def with_no_arrow_in(self):
        self.arrows = [(self.leader[a], self.leader[b]) for a, b in self.arrows]
        heads = {b for a, b in self.arrows}
        return deque(p for p, to in self.leader.items() if p == to and p not in heads)

    def take_out(self, point):
        """Takes out a point's arrows, and returns the points that this sets free."""
        ends = [b for a, b in self.arrows if a == point]
        self.arrows = [(a, b) for a, b in self.arrows if a != point]
        heads = {b for a, b in self.arrows}
        return [p for n, p in enumerate(ends, 1) if p not in heads and p not in ends[n:]]


def solve(rules):
    # @show
    y, x = Axis("N", "S"), Axis("E", "W")
    for a, way, b in rules:
        y.add(a, way, b)
        x.add(a, way, b)  # @rule
    for axis in y, x:
        ready = axis.with_no_arrow_in()  # @axis
        while ready:
            point = ready.popleft()
            ready += axis.take_out(point)  # @take
        if axis.arrows: return False  # @invalid
    return True  # @valid
