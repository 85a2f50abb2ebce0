"""Word search

Can the word on the first line be spelt along a path of
cells that share sides, with no cell used twice?
"""
EXAMPLES = {
    "letter": """
        LETTER
        OLETA
        RETSN
        AIOME
    """,
    "street": """
        STREET
        ASTRO
        NTREI
        OETEM
        LTAND
    """,
    "tiny": "TOOT\nTO\nTO",
    "twice": "LEVEL\nLEV\nARK",
}


def cells_of(grid):
    return ((r, c) for r, row in enumerate(grid) for c in range(len(row)))


def around(grid, r, c):
    for i, j in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        if 0 <= i < len(grid) and 0 <= j < len(grid[i]):
            yield i, j


def spell(grid, word, r, c, path, used, unmarks):
    if grid[r][c] != word[len(path)]:
        return False
    if (r, c) in used:  #: ({r}, {c}) has the next letter, {grid[r][c]}, but it is marked.
        return False
    used.add((r, c))
    path.append((r, c))  #: Mark ({r}, {c}). The path spells {word[:len(path)]}.
    if len(path) == len(word):  #: That is all of {word}.
        return True
    for nr, nc in around(grid, r, c):
        if spell(grid, word, nr, nc, path, used, unmarks):
            return True
    if unmarks:
        used.remove((r, c))
    path.pop()  #: No way on from ({r}, {c}). Go back, and {"unmark it" if unmarks else "leave it marked"}.
    return False


def search(rows, unmarks):
    word, grid = rows[0], rows[1:]
    path, used = [], set()  #: Look for {word}. Try each {word[0]} as its start, in reading order.
    for r, c in cells_of(grid):
        if spell(grid, word, r, c, path, used, unmarks):
            return True
    return False


def backtrack(rows):
    """Backtracking"""
    return search(rows, unmarks=True)


def never_unmarks(rows):
    """Never unmarking

    A cell that was a dead end on one path may be needed on another, so unmark it on the way back.
    """
    return search(rows, unmarks=False)


def generate(random, size):
    letters = random.choice(["AB", "ABC"])
    word = "".join(random.choices(letters, k=min(size + 2, 8)))
    return [word] + ["".join(random.choices(letters, k=size)) for _ in range(max(size - 1, 1))]


METHODS = [backtrack, never_unmarks]
FLAWED = [never_unmarks]
