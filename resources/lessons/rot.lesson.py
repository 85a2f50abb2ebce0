"""Rotting oranges

Each minute, rot spreads to the fresh oranges next to it.
How many minutes until none is fresh? If one stays fresh, -1.
"""
from collections import deque
from typing import Literal

CELLS = {".": "empty", "o": ("fresh", "orange"), "X": ("rotten", "brown")}
ANSWER = "minutes"
EXAMPLES = {
    "crate": """
        Xoo.ooo
        oo.oo.o
        .oooooo
        o.ooo.X
        ooo.ooo
    """,
    "two ends": "XoooooX",
    "corners": ["Xoooo", "ooooo", "ooooo", "ooooX"],
    "apart": "Xo.o",
}


def rotten(rows):
    return [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "X"]


def around(crate, r, c, moves):
    ways = [(0, 1), (-1, 0), (0, -1), (1, 0), (-1, 1), (-1, -1), (1, -1), (1, 1)]
    for down, right in ways[:moves]:
        if 0 <= r + down < len(crate) and 0 <= c + right < len(crate[0]):
            yield r + down, c + right


def has_fresh(crate):
    return any("o" in row for row in crate)


def spread(rows, sources, moves):
    crate = [list(row) for row in rows]
    queue, minutes = deque(sources), 0
    #: The queue starts with {len(queue)} of the rotten oranges.
    while queue and has_fresh(crate):
        minutes += 1
        #: Minute {minutes} is for the {len(queue)} in the queue now, and no others.
        for _ in range(len(queue)):
            r, c = queue.popleft()  #: Take ({r}, {c}) from the front of the queue.
            for nr, nc in around(crate, r, c, moves):
                if crate[nr][nc] == "o":
                    crate[nr][nc] = "X"
                    queue.append((nr, nc))
                    #: ({nr}, {nc}) was fresh. It rots, and waits for the next minute.
    return -1 if has_fresh(crate) else minutes


def all_sources(rows, moves: Literal[4, 8] = 4):
    """From all sources"""
    return spread(rows, rotten(rows), moves)


def first_source(rows, moves: Literal[4, 8] = 4):
    """From one source

    Put every rotten orange in the queue before the search begins.
    """
    return spread(rows, rotten(rows)[:1], moves)


def generate(random, size):
    cells = random.choice(["ooooooooo.X", "oooooooooooooX", "oooooo..X", "ooo.X"])
    width = max(1, size + random.randint(-1, 2))
    return ["".join(random.choices(cells, k=width)) for _ in range(size)]


METHODS = [all_sources, first_source]
FLAWED = [first_source]
