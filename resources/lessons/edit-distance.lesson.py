"""Edit distance

How few letters must be inserted, deleted or replaced
to turn the first word into the second?
"""
ANSWER = "edits"
EXAMPLES = {
    "kitten": "kitten\nsitting",
    "short": "cat\ncut",
    "suffix": "unhappy\nhappy",
    "days": "sunday\nsaturday",
    "long": "intention\nexecution",
}


def blank(a, b, edge):
    """A table with only its first row and its first column, which hold edge(i + j)."""
    return [[None if i and j else edge(i + j) for j in range(len(b) + 1)]
            for i in range(len(a) + 1)]


def came_from(table, a, b, i, j):
    if i and j and table[i][j] == table[i - 1][j - 1] + (a[i - 1] != b[j - 1]):
        verb = "Keep" if a[i - 1] == b[j - 1] else f"Replace {a[i - 1]} with"
        return i - 1, j - 1, f"{verb} {b[j - 1]}"
    if i and (j == 0 or table[i][j] == table[i - 1][j] + 1):
        return i - 1, j, f"Delete {a[i - 1]}"
    return i, j - 1, f"Insert {b[j - 1]}"


def fill(a, b, edge):
    table = blank(a, b, edge)
    #: A cell counts the edits between two beginnings. The first row and column are given.
    for i in range(1, len(a) + 1):
        for j in range(1, len(b) + 1):
            swap = table[i-1][j-1] + (a[i-1] != b[j-1])
            drop, add = table[i-1][j] + 1, table[i][j-1] + 1
            table[i][j] = min(swap, drop, add)
            #: “{a[:i]}” to “{b[:j]}”: the least of {swap} (diagonal), {drop} (above)
            #: and {add} (left) is {table[i][j]}.
    i, j = len(a), len(b)
    way = [(i, j)]  #: The last cell has {table[i][j]}. Now go back, to see which edits those are.
    while i or j:
        i, j, edit = came_from(table, a, b, i, j)
        way.append((i, j))  #: {edit}: that came from ({i}, {j}).
    return table[-1][-1]


def words(rows):
    return (rows + ["", ""])[:2]


def by_rows(rows):
    """A table, row by row"""
    return fill(*words(rows), edge=lambda n: n)


def zero_edges(rows):
    """Edges of zeros

    Turning n letters into none takes n edits, so the first row and column count up.
    """
    return fill(*words(rows), edge=lambda n: 0)


def generate(random, size):
    def word():
        return "".join(random.choices("abcd", k=max(1, size + random.randint(-2, 1))))

    return [word(), word()]


METHODS = [by_rows, zero_edges]
FLAWED = [zero_edges]
