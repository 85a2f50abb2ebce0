"""Minefield: the area by a formula, with no search."""


def first_mine(limit):
    """The least number whose digits add up to more than the limit."""
    return ((limit + 1) % 9 + 1) * 10 ** ((limit + 1) // 9) - 1


def largest_sizes(limit):
    """Blocks have a side of 10 ** m. These two are printed, to show how gates work."""
    m = min(max(len(str(first_mine(limit))) - 1, 1), 14)
    return [m, m - 1][:m]


def last_open(budget, m):
    """The cheapest gate into a block ends in m nines. Each block along has a budget of 1 less."""
    return min(max(budget + 1 - 9 * m, 0), 9)


def sizes_and_budgets(limit):
    sizes = range(1, limit // 9 + 3)
    return [(k, b) for k in sizes for b in range(min(9 * k - 1, limit), limit + 1)]


def open_parts(f, k, b):
    """The reachable cells of the smaller blocks, by the sum d of their next two digits."""
    sums = [d for d in range(min(18, b) + 1) if d == 0 or b - d + 1 >= 9 * (k - 1)]
    return [(min(d, 18 - d) + 1) * f[k - 1, b - d] for d in sums]


def solve(limit):
    f = {(0, b): 1 for b in range(limit + 1)}  # The cells reached in a block, by size and budget.
    # @show
    if limit < 0: return 0  # @done.nothing
    budget = limit  # @quadrant
    for m in largest_sizes(limit):  # @blocks
        n = last_open(budget, m)  # @budgets
        if n > 0: print("open", budget - n)  # @open-gate
        if n < 9: print("shut", budget - n - 1)  # @shut-gate
        budget -= n
    for k, b in sizes_and_budgets(limit):
        f[k, b] = sum(open_parts(f, k, b))  # @entry
    quarter = f[k, b] - first_mine(limit)
    return 4 * quarter + 1  # @done
