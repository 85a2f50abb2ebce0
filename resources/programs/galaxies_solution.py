def solve(rows, factor):
    galaxies = []
    for row in range(len(rows)):
        for col in range(len(rows[0])):
            if rows[row][col] == "#":
                galaxies.append((row, col))
    full_rows = {r for r, c in galaxies}
    full_cols = {c for r, c in galaxies}

    def apart(p, q, full):
        lines = range(min(p, q), max(p, q))
        return sum(1 if n in full else factor
                   for n in lines)

    total = 0
    for n, a in enumerate(galaxies):
        for b in galaxies[:n]:
            total += apart(a[0], b[0], full_rows)
            total += apart(a[1], b[1], full_cols)
    return total
