"""Galaxies: count the pairs that cross each line, and look at no pair."""


def solve(rows, factor):
    per_row = [row.count("#") for row in rows]
    per_column = [column.count("#") for column in zip(*rows)]
    galaxies = sum(per_row)
    # @show
    total = 0
    for counts in per_row, per_column:
        before = 0  # @sweep-rows|sweep-columns
        for count in counts:
            before += count
            after = galaxies - before
            width = 1 if count else factor
            total += width * before * after  # @cross-row|cross-column
    return total  # @done
