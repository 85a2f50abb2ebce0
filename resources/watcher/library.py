"""Says what Python's own functions and methods do with their arguments, as nodes of the tree."""

from __future__ import annotations

from typing import Any

Node = list[Any]


def _each(kind: Node, names: str) -> dict[str, Node]:
    return dict.fromkeys(names.split(), kind)


# The beginning of a node, whose parts are then the object, if there is one, and the arguments.
KINDS = {
    **_each(["copy"], "copy deepcopy frozenset int iter keys reversed set tuple"),
    **_each(["copy", "list"], "deque list sorted"),
    **_each(["copy", "map"], "dict"),
    **_each(["take"], "choice get get_nowait heappop max min next pop popleft"),
    **_each(["add"], "append appendleft heappush put put_nowait remove"),
    **_each(["extend"], "extend update"),
    **{name: [name] for name in ("enumerate", "product", "range", "values", "zip")},
    "complex": ["tuple"],
    "divmod": ["/"],
    "items": ["entries"],
    "len": ["size"],
    "union": ["|"],
}
KINDS_WITH_MORE = {
    **_each(["extreme"], "max min"),
    **_each(["get"], "get setdefault"),
}


def meaning_of(name: str, owner: list[Node], given: list[Node], named: list[Node]) -> Node | None:
    """`owner` holds the object, for a method."""
    given = owner + given
    if owner and name in ("find", "index"):
        return ["find", *given]
    kind = KINDS_WITH_MORE.get(name) if len(given) > 1 else None
    if kind := kind or KINDS.get(name):
        return [*kind, *given, *named]
    if name.endswith("dict"):
        return ["copy", "map", ["other", *given, *named]]
    if len(given) < 2:
        return None
    first, last = given[0], given[-1]
    special: dict[str, Node] = {
        "add": ["other", ["add", first], ["seek", first, last]],
        "discard": ["seek", first, last],
        "insert": ["add", first, last, *given[1:-1]],
        "filter": ["copy", last, first],
        "combinations": ["zip", given[-2], given[-2]],
    }
    return special.get(name)
