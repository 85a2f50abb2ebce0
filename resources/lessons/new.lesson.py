"""My lesson

How many cells of treasure are there?
"""
# Above are the title and the question.
# Change anything, and press F9 to try it.

CELLS = {".": "sand", "$": ("treasure", "orange")}
EXAMPLES = {
    "small": """
        ..$..
        $...$
        .$$..
    """,
}


# A comment that begins with #: makes its line
# a step, and is said once the line has run.
def count(rows):
    """Row by row"""
    found = set()
    total = 0  #: Nothing is found yet.
    for r in range(len(rows)):
        for c in range(len(rows[r])):
            if rows[r][c] == "$":
                found.add((r, c))
                total += 1  #: ({r}, {c}) makes {total}.
    return total


METHODS = [count]  # The first gives the right answer.
FLAWED = []  # Those of them that show a mistake.
