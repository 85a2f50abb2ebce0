def is_safe(rows, row, col):
    for dr in -1, 0, 1:
        for dc in -1, 0, 1:
            if dr == dc == 0:
                continue
            r, c = row, col
            while 0 <= r < len(rows) and 0 <= c < len(rows[0]):
                if rows[r][c] == "R":
                    return False
                r, c = r + dr, c + dc
    return True


def solve(rows):
    safe = set()
    for row in range(len(rows)):
        for col in range(len(rows[0])):
            if is_safe(rows, row, col):
                safe.add((row, col))
    return len(safe)
