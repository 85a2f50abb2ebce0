import bisect
import random
from collections import Counter, OrderedDict, defaultdict, deque

line = [5, 3, 8]
same = line
same.append(1)
line.insert(1, 9)
line.sort()
line.reverse()
line += [4, 4]
line.remove(4)
line[1:3] = [7]
del line[0]
line[-1] *= 3
line.pop(0)
line *= 2
bisect.insort(line, 2)
random.Random(1).shuffle(line)
line[0], line[1] = line[1], line[0]
line.append(line)
line.pop()

ring = deque([1, 2], maxlen=3)
for n in range(3):
    ring.append(n)
ring.rotate(1)
both = deque()
both.extendleft("ab")
both.appendleft((1, 2))
both.pop()

seen = {(0, 0)}
seen |= {(1, 1), (-20000, 3)}
seen -= {(0, 0)}
seen.update([(2, 2)], [(3, 3)])
seen.discard((9, 9))
seen.remove((1, 1))
list(map(seen.add, [(4, 4), (5, 5)]))

groups = defaultdict(list)
for word in "one two three".split():
    groups[len(word)].append(word)
counts = Counter("abca")
counts["z"] += 2
counts.update("zz")
order = OrderedDict(a=1, b=2)
order.pop("a")
table = {1: "one", 2.5: None}
table[1.0] = "again"
table.setdefault((1, 2), []).append(True)
table.update({"k": 2**70})
del table[1]
table[1] = "last"
table.popitem()
grid = [[0] * 2] * 2
grid[0][1] = -1
grid.clear()
print(line, sorted(seen), table, counts["z"], len(groups))
