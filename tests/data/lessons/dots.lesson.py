"""Dots

How many dots?
"""
CELLS = {"#": "wall", ".": ("dot", "light blue")}
EXAMPLES = {
    "Two rows": """
        #..
        .##
    """,
}


def count(rows, step=1):
    """Counting"""
    total = 0
    for row in rows:
        total += step * row.count(".")  #: Now {total}.
    return total


def first_row(rows):
    return rows[0].count(".")


METHODS = [count, first_row]
FLAWED = [first_row]
