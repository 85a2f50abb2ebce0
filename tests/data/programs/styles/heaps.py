import heapq
from heapq import heappop, heappush as push

heap = []
for cost in (7, 2, 9, 2, 5, 1, 8, 2):
    push(heap, (cost, (cost % 3, cost % 2)))
taken = [heappop(heap)]
heapq.heapreplace(heap, (6, (0, 0)))
heapq.heappushpop(heap, (4, (1, 1)))
while heap:
    taken.append(heapq.heappop(heap))
plain = [3, 1, 1, 0, 3, 1]
heapq.heapify(plain)
while plain:
    least = heappop(plain)
print(taken, least)
