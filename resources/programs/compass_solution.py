def can_order(arrows):
    while arrows:
        heads = {b for a, b in arrows}
        left = [(a, b) for a, b in arrows if a in heads]
        if len(left) == len(arrows):
            return False
        arrows = left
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
