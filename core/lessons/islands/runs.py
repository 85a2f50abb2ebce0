"""Islands: label the runs of each row, and join them to the runs above."""

from itertools import groupby

REACH = 0  # 1 if cells that touch at a corner are joined.


def solve(rows):
    ends = [{} for row in rows]  # A run goes by its first cell. This has the column after its last.
    parent, island, count = {}, {}, 0

    def runs_in(row):
        for kind, cells in groupby(range(len(rows[row])), key=rows[row].__getitem__):
            columns = list(cells)
            if kind != ".":
                ends[row][row, columns[0]] = columns[-1] + 1
        return list(ends[row])

    def touched_by(run):
        row, col = run
        return [
            above
            for above, end in (ends[row - 1].items() if row > 0 else [])
            if above[1] < ends[row][run] + REACH and col < end + REACH
            if rows[row - 1][above[1]] == rows[row][col]
        ]

    def find(run):
        while parent[run] != run:
            run = parent[run]
        return run

    # @show
    for row in range(len(rows)):  # @row
        for run in runs_in(row):
            parent[run] = run  # @run
            for above in touched_by(run):
                a, b = find(above), find(run)
                if a == b: continue  # @same
                parent[max(a, b)] = min(a, b)  # @union
    for run in parent:
        if parent[run] == run:
            count += 1
            island[run] = count  # @name
        else:
            island[run] = island[parent[run]]  # @copy
    return count  # @done
