"""Percolation

Water soaks in along the top row. If it gets through to the
bottom, how many cells are wet? If it does not, 0.
"""
CELLS = {".": "open", "#": "rock"}
ANSWER = "wet cells"
EXAMPLES = {
    "backwash": ["#..###.#", "##.#...#", "#..#####", "#.##..#.", "#.###.#."],
    "tiny": [".##", ".#.", ".#."],
    "blocked": ["..#.#", "#.#..", "###.#", "..###", "#...."],
    "sponge": """
        .#..##.#..#.
        ..#.#..##.#.
        #...##.#..##
        .##..#...#..
        ..##.##.##.#
        #..#..#..#..
        .#.##.##.##.
    """,
}
TOP, BOTTOM = (-9, 0), (-9, 1)  # Two nodes that are on no cell.


def open_cells(rows):
    return ((r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == ".")


def root(parent, node):
    while node in parent:
        node = parent[node]
    return node


def join(parent, one, other):
    one, other = root(parent, one), root(parent, other)
    if one != other:
        parent[max(one, other)] = min(one, other)


def with_top(rows, parent):
    return {cell for cell in open_cells(rows) if root(parent, cell) == root(parent, TOP)}


def join_bottom(rows, parent):
    for r, c in open_cells(rows):
        if r == len(rows) - 1:
            join(parent, (r, c), BOTTOM)
    return root(parent, BOTTOM) == root(parent, TOP)


def join_cells(rows, parent):
    for r, c in open_cells(rows):
        if r == 0:
            join(parent, (r, c), TOP)  #: ({r}, {c}) is in the top row, so join it to TOP.
        elif rows[r - 1][c] == ".":
            join(parent, (r, c), (r - 1, c))  #: Join the groups of ({r}, {c}) and the cell above.
        if c > 0 and rows[r][c - 1] == ".":
            join(parent, (r, c), (r, c - 1))  #: Join the groups of ({r}, {c}) and its left cell.


def union_find(rows):
    """Union-find"""
    wet, parent = set(), {}  #: Each open cell starts as a group of its own.
    join_cells(rows, parent)
    wet |= with_top(rows, parent)  #: The cells in the group of TOP are wet: {len(wet)}.
    through = join_bottom(rows, parent)
    #: Join the bottom row to BOTTOM, which is then {"" if through else "not "}in TOP's group.
    return len(wet) if through else 0


def backwash(rows):
    """Bottom too soon

    Find the wet cells before the bottom row is joined to its node, or water flows back up.
    """
    wet, parent = set(), {}  #: Each open cell starts as a group of its own.
    join_cells(rows, parent)
    through = join_bottom(rows, parent)
    #: Join the bottom row to BOTTOM, which is then {"" if through else "not "}in TOP's group.
    wet |= with_top(rows, parent)  #: The cells in the group of TOP are wet: {len(wet)}.
    return len(wet) if through else 0


def generate(random, size):
    return ["".join(random.choices(".....###", k=size + 2)) for _ in range(size)]


METHODS = [union_find, backwash]
FLAWED = [backwash]
