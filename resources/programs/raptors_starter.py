def is_safe(rows, row, col):
    # Your part: look in eight directions,
    # and return False if you see an "R".

    return rows[row][col] == "."


def solve(rows):
    safe = set()
    for row in range(len(rows)):
        for col in range(len(rows[0])):
            if is_safe(rows, row, col):
                safe.add((row, col))
    return len(safe)
