"""Minefield, flawed: a cell is marked when it is taken, and so can wait twice."""

START = (0, 0)
EDGE = None  # Or the box to keep inside: (x0, y0, x1, y1).
DIRECTIONS = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def digit_sum(cell):
    return sum(int(digit) for number in cell for digit in str(abs(number)))


def outside(cell):
    return bool(EDGE) and not (EDGE[0] <= cell[0] <= EDGE[2] and EDGE[1] <= cell[1] <= EDGE[3])


def neighbours(cell):
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in DIRECTIONS]


def solve(limit):
    marked = set()
    area = 0
    # @show
    if digit_sum(START) > limit: return 0  # @mine.start @done.nothing
    stack = [START]  # @push.start
    while stack:
        here = stack.pop()
        marked.add(here)
        area += 1  # @pop
        for cell in neighbours(here):
            if cell in marked: continue  # @seen
            if outside(cell): continue  # @outside
            if digit_sum(cell) > limit: continue  # @mine
            stack.append(cell)  # @push
    return area  # @done
