"""Word search

Can the word on the first line be spelt along a path of
cells that share sides, with no cell used twice?
"""
EXAMPLES = {
    "letter": ["LETTER", "LETRE", "RRTSA", "TSELT"],
    "banana": ["BANANA", "NANS", "BNAB", "NABO"],
    "tiny": ["TOOT", "TO", "TO"],
    "twice": ["LEVEL", "LEV", "ARK"],
}


def parts_of(rows):
    lines = ["".join(row.replace(",", " ").split()) for row in rows if row.strip()]
    if len(lines) < 2 or len(set(map(len, lines[1:]))) > 1:
        raise ValueError("give a word, and then rows of one length")
    return lines[0], lines[1:]


def cells_of(grid):
    return ((r, c) for r, row in enumerate(grid) for c in range(len(row)))


def around(grid, r, c):
    for i, j in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        if 0 <= i < len(grid) and 0 <= j < len(grid[i]):
            yield i, j


def backtrack(rows):
    """Backtracking"""
    word, grid = parts_of(rows)
    path, used = [], set()  #: Look for {word}. Try each {word[0]} as its start, in reading order.

    def spell(r, c):
        if grid[r][c] != word[len(path)]:
            return False
        if (r, c) in used:  #: ({r}, {c}) has the next letter, {grid[r][c]}, but it is marked.
            return False
        used.add((r, c))
        path.append((r, c))  #: Mark ({r}, {c}). The path spells {word[:len(path)]}.
        if len(path) == len(word):  #: That is the whole word.
            return True
        for nr, nc in around(grid, r, c):
            if spell(nr, nc):
                return True
        used.remove(path.pop())  #: There is no way on from ({r}, {c}). Unmark it, and go back.
        return False
    return any(spell(*cell) for cell in cells_of(grid))


def never_unmarks(rows):
    """Never unmarking

    A cell that was a dead end on one path may be needed on another, so unmark it on the way back.
    """
    word, grid = parts_of(rows)
    path, used = [], set()  #: Look for {word}. Try each {word[0]} as its start, in reading order.

    def spell(r, c):
        if grid[r][c] != word[len(path)]:
            return False
        if (r, c) in used:  #: ({r}, {c}) has the next letter, {grid[r][c]}, but it is marked.
            return False
        used.add((r, c))
        path.append((r, c))  #: Mark ({r}, {c}). The path spells {word[:len(path)]}.
        if len(path) == len(word):  #: That is the whole word.
            return True
        for nr, nc in around(grid, r, c):
            if spell(nr, nc):
                return True
        path.pop()  #: There is no way on from ({r}, {c}). Go back, and leave it marked.
        return False
    return any(spell(*cell) for cell in cells_of(grid))


def generate(random, size):
    letters = random.choice(["AB", "ABC"])
    word = "".join(random.choices(letters, k=min(size + 2, 8)))
    return [word] + ["".join(random.choices(letters, k=size)) for _ in range(max(size - 1, 1))]


METHODS = [backtrack, never_unmarks]
FLAWED = [never_unmarks]
