"""Minefield: a flood fill that takes a whole run of a row at once."""

START = (0, 0)
EDGE = None  # Or the box to keep inside: (x0, y0, x1, y1).
DIRECTIONS = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def digit_sum(cell):
    return sum(int(digit) for number in cell for digit in str(abs(number)))


def outside(cell):
    return bool(EDGE) and not (EDGE[0] <= cell[0] <= EDGE[2] and EDGE[1] <= cell[1] <= EDGE[3])


def left(cell):
    return cell[0] - 1, cell[1]


def right(cell):
    return cell[0] + 1, cell[1]


def above_and_below(cell):
    return [(cell[0], cell[1] + dy) for dx, dy in DIRECTIONS if dx == 0]


def solve(limit):
    marked = set()

    def is_open(cell):
        return cell not in marked and not outside(cell) and digit_sum(cell) <= limit

    def begins_run(cell, first):
        return is_open(cell) and (cell[0] == first[0] or not is_open(left(cell)))

    # @show
    if digit_sum(START) > limit: return 0  # @mine.start @done.nothing
    seeds = [START]  # @push.start
    while seeds:
        here = seeds.pop()  # @pop
        if here in marked: continue  # @seen
        while is_open(left(here)):
            here = left(here)  # @slide
        first = here
        while is_open(here):  # @mine|outside:no
            marked.add(here)  # @fill
            for cell in above_and_below(here):
                if begins_run(cell, first):  # @peek:no
                    seeds.append(cell)  # @push
            here = right(here)
    return len(marked)  # @done
