class Sets:
    made = 0

    def __init__(self, size):
        self.parent = list(range(size))
        self.count = size
        Sets.made += 1

    def find(self, item):
        if self.parent[item] != item:
            self.parent[item] = self.find(self.parent[item])
        return self.parent[item]

    def join(self, a, b):
        a, b = self.find(a), self.find(b)
        if a != b:
            self.parent[a] = b
            self.count -= 1


class Named(Sets):
    def __init__(self, size):
        super().__init__(size)
        self.__log = []

    def __repr__(self):
        raise SystemExit("watching must not call this")

    def join(self, a, b):
        self.__log += [(a, b)]
        super().join(a, b)


class Node:
    def __init__(self, value, after):
        self.value, self.after = value, after


sets = Named(5)
for pair in [(0, 1), (1, 2), (3, 4), (0, 2)]:
    sets.join(*pair)
chain = None
for value in range(3):
    chain = Node(value, chain)
chain.after.value = "middle"
setattr(chain, "value", [1])
del chain.after
print(Sets.made, sets.count)
