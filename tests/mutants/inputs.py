"""What run.py knows of each lesson. None of it comes from Gridstep's own test."""

from math import inf

# The methods that are right on every input of the test.
METHODS = {
    "minefield": ["stack", "queue", "scanline"],
    "galaxies": ["sweep", "pairs"],
    "raptors": ["cast", "look", "eight", "nested", "lines"],
    "compass": ["graph"],
    "maze": ["dijkstra", "astar"],
    "islands": ["queue", "stack", "recursive", "union-find", "runs"],
    "queens": ["backtrack", "lines"],
    "trails": ["table", "memo"],
}
COUNT = 600


def cost_of_path(rows, start, goal, path):
    path = path[::-1] if path[0] == goal else path
    path = path if path[0] == start else [start, *path]
    for (x, y), (to_x, to_y) in zip(path, path[1:]):
        if abs(x - to_x) + abs(y - to_y) != 1 or min(to_x, to_y) < 0 or rows[to_y][to_x] == "#":
            return "no such path"
    return path[-1] == goal and sum(5 if rows[y][x] == "~" else 1 for x, y in path[1:])


def answer_from(lesson, arguments, result):
    """As the manual says that a result is read."""
    if lesson in ("maze", "trails") and result in (None, -1, inf, []):
        return None
    return cost_of_path(*arguments, result) if lesson == "maze" else result


def grid(random, cells):
    most = random.choice([2, 3, 4, 5, 7, 7, 12])
    height, width = random.randint(1, most), random.randint(1, most)
    weights = [random.random() ** 2 for _ in cells]
    return [random.choices(cells, weights, k=width) for _ in range(height)]


def text_grid(random, cells):
    return ["".join(row) for row in grid(random, cells)]


def maze(random):
    rows = grid(random, "..#~")
    rows[0] += ["."] if len(rows) * len(rows[0]) == 1 else []
    start, goal = random.sample([(x, y) for y in range(len(rows)) for x in range(len(rows[0]))], 2)
    rows[start[1]][start[0]], rows[goal[1]][goal[0]] = "S", "E"
    return ["".join(row) for row in rows], start, goal


def rules(random):
    points = "ABCDEFG"[: random.randint(2, 7)]
    pairs = [random.sample(points, 2) for _ in range(random.randint(1, 8))]
    return [(a, random.choice("N NE E SE S SW W NW".split()), b) for a, b in pairs]


def other_inputs(lesson, random):
    if lesson in ("minefield", "queens"):
        return [(n,) for n in (range(18) if lesson == "minefield" else range(1, 9))]
    draw = {
        "galaxies": lambda: (text_grid(random, ".#"), random.choice([1, 2, 7, 10**6])),
        "raptors": lambda: (text_grid(random, "...R"),),
        "compass": lambda: (rules(random),),
        "maze": lambda: maze(random),
        "islands": lambda: (text_grid(random, ".#"),),
        "trails": lambda: (grid(random, [None, 0, 1, 2, 5, 9, 500, 9999]),),
    }[lesson]
    corridor = [(["S" + "~" * 2100 + "E"], (0, 0), (2101, 0))] if lesson == "maze" else []
    return [draw() for _ in range(COUNT)] + corridor
