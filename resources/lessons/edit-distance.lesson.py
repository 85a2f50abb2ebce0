"""Edit distance

How few letters must be inserted, deleted or replaced
to turn the first word into the second?
"""
ANSWER = "edits"
HIDDEN = ["edit"]
EXAMPLES = {
    "kitten": "kitten\nsitting",
    "short": "cat\ncut",
    "suffix": "unhappy\nhappy",
    "days": "sunday\nsaturday",
    "long": "intention\nexecution",
}


def words(rows):
    found = " ".join(rows).split()
    if len(found) > 2:
        raise ValueError("give two words, and nothing else")
    return (found + ["", ""])[:2]


def with_edges(a, b, edge):
    return [[None if i and j else edge(i + j) for j in range(len(b) + 1)]
            for i in range(len(a) + 1)]


def came_from(table, a, b, i, j):
    if i and j and table[i][j] == table[i - 1][j - 1] + (a[i - 1] != b[j - 1]):
        verb = "Keep" if a[i - 1] == b[j - 1] else f"Replace {a[i - 1]} with"
        return i - 1, j - 1, f"{verb} {b[j - 1]}"
    if i and (j == 0 or table[i][j] == table[i - 1][j] + 1):
        return i - 1, j, f"Delete {a[i - 1]}"
    return i, j - 1, f"Insert {b[j - 1]}"


def fill(a, b, table):
    for i in range(1, len(a) + 1):
        for j in range(1, len(b) + 1):
            swap = table[i-1][j-1] + (a[i-1] != b[j-1])
            drop = table[i-1][j] + 1
            add = table[i][j-1] + 1
            table[i][j] = min(swap, drop, add)
            #: From “{a[:i]}” to “{b[:j]}” takes {table[i][j]}:
            #: the least of {swap}, {drop} and {add}.
    i, j = len(a), len(b)
    way = [(i, j)]  #: The last cell has {table[i][j]}. Go back, to see which edits those are.
    while i or j:
        i, j, edit = came_from(table, a, b, i, j)
        way.append((i, j))  #: {edit}, and go back to ({i}, {j}).
    return table[-1][-1]


def by_rows(rows):
    """A table, row by row"""
    a, b = words(rows)
    table = with_edges(a, b, lambda n: n)
    #: Between n letters and none there are n edits, so the edges count up.
    return fill(a, b, table)


def zero_edges(rows):
    """Edges of zeros

    Between n letters and none there are n edits, so the first row and column count up.
    """
    a, b = words(rows)
    table = with_edges(a, b, lambda n: 0)  #: The first row and the first column are all 0.
    return fill(a, b, table)


def generate(random, size):
    def word():
        return "".join(random.choices("abcd", k=max(1, size + random.randint(-2, 1))))

    return [word(), word()]


METHODS = [by_rows, zero_edges]
FLAWED = [zero_edges]
