"""Game of Life

With 3 live neighbours a cell lives, with 2 it stays, and else it dies.
How many are alive in the end?
"""
CELLS = {".": "dead", "#": ("alive", "teal")}
ANSWER = "alive"
HIDDEN = ["alive"]
EXAMPLES = {
    "glider": """
        .......
        ..#....
        ...#...
        .###...
        .......
        .......
    """,
    "blinker": [".....", ".....", ".###.", ".....", "....."],
    "block": ["....", ".##.", ".##.", "...."],
    "toad": ["......", "......", "..###.", ".###..", "......", "......"],
    "pentomino": """
        ...........
        ...........
        ...........
        .....##....
        ....##.....
        .....#.....
        ...........
        ...........
        ...........
    """,
}


def cells_of(grid):
    return ((r, c) for r in range(len(grid)) for c in range(len(grid[0])))


def live_around(grid, r, c):
    count = 0
    for i in range(max(r - 1, 0), min(r + 2, len(grid))):
        for j in range(max(c - 1, 0), min(c + 2, len(grid[0]))):
            count += (i, j) != (r, c) and grid[i][j] == "#"
    return count


def copy_of(grid):
    return [list(row) for row in grid]


def alive_in(grid):
    return sum(row.count("#") for row in grid)


def advance(old, new):
    for r, c in cells_of(old):
        near = live_around(old, r, c)
        alive = old[r][c] == "#"
        if not alive and near == 3:
            new[r][c] = "#"  #: ({r}, {c}) has 3 live neighbours, so it will be born.
        elif alive and near in (2, 3):
            new[r][c] = "#"  #: ({r}, {c}) has {near} live neighbours, so it lives on.
        elif alive:
            new[r][c] = "."  #: ({r}, {c}) has {near} alive round it, so it will die.


def from_old(rows, generations=4):
    """New grid from old"""
    grid = copy_of(rows)  #: This is generation 0, with {alive_in(grid)} alive.
    for turn in range(1, generations + 1):
        new = copy_of(grid)
        advance(grid, new)
        grid = new  #: This is generation {turn}, with {alive_in(grid)} alive.
    return alive_in(grid)


def in_place(rows, generations=4):
    """In place

    Count the neighbours in the old grid, and write the result in a new one.
    """
    grid = copy_of(rows)  #: This is generation 0, with {alive_in(grid)} alive.
    for turn in range(1, generations + 1):
        advance(grid, grid)  #: This is generation {turn}, with {alive_in(grid)} alive.
    return alive_in(grid)


def generate(random, size):
    return ["".join(random.choices("...##", k=size + 1)) for _ in range(size)]


METHODS = [from_old, in_place]
FLAWED = [in_place]
