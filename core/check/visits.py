"""How a student's log is checked. `rules` stands for what the lesson says of its cells."""


def check(log, rules):
    visited = set()
    # @show
    for cell in log:
        if rules.bars(cell): return "blocked"  # @blocked
        if cell in visited: return "repeat"  # @repeat
        if rules.jumps_to(cell): return "jump"  # @jump
        if rules.is_early(cell): return "order"  # @order
        visited.add(cell)  # @visit
    if rules.due - visited: return "incomplete"  # @incomplete
    return "ok"  # @ok
