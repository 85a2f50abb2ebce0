"""Minefield, flawed: it counts every safe cell, whether or not it can be reached."""

EDGE = (-12, -12, 12, 12)  # (x0, y0, x1, y1)


def digit_sum(cell):
    return sum(int(digit) for number in cell for digit in str(abs(number)))


def cells_inside(box):
    return ((x, y) for y in range(box[1], box[3] + 1) for x in range(box[0], box[2] + 1))


def solve(limit):
    # @show
    counted = set()
    for cell in cells_inside(EDGE):
        if digit_sum(cell) > limit: continue  # @mine
        counted.add(cell)  # @count
    return len(counted)  # @done
