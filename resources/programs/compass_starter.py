def can_order(arrows):
    # Your part: return False if the
    # arrows (low, high) form a cycle.

    return True


def solve(rules):
    for high, low in "NS", "EW":
        arrows = []
        for a, way, b in rules:
            if high in way:
                arrows.append((b, a))
            if low in way:
                arrows.append((a, b))
        if not can_order(arrows):
            return False
    return True
