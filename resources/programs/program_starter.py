# Paste any Python, Java or C++ program in place of this.
import sys
from collections import deque

maze = sys.stdin.read().split()
h, w = len(maze), len(maze[0])
far = {(0, 0): 0}
todo = deque([(0, 0)])
while todo:
    r, c = todo.popleft()
    for dr, dc in (-1, 0), (0, 1), (1, 0), (0, -1):
        nr, nc = r + dr, c + dc
        if not (0 <= nr < h and 0 <= nc < w):
            continue
        if maze[nr][nc] == "#" or (nr, nc) in far:
            continue
        far[nr, nc] = far[r, c] + 1
        todo.append((nr, nc))
print(max(far.values()))
