"""Where a program keeps its values, as far as its text says.

A place is a variable and a path into its value, which has a character for each step:

    0 to 9   that part of a tuple, a short list or a complex number
    *        what a loop over it gives: an item, or a dictionary's key
    v        what indexing it gives
    k        what it is indexed by
    r, c     the first and the second index in `table[r][c]`

So `heap`, `*1` is the second part of every item of `heap`.
"""

from __future__ import annotations

from typing import NamedTuple


class Variable(NamedTuple):
    """An attribute is named with its dot, and is one variable whatever object has it."""

    name: str
    slot: int = -1
    lines: tuple[int, ...] = ()  # A loop's target is another variable in each loop.


Place = tuple[Variable, str]


class Part(NamedTuple):
    """Says that the part of a value at `path` is what a place holds, plus `offset`."""

    path: str
    place: Place
    group: int = 0  # Parts that are written side by side, as in one tuple, have the same.
    offset: int | None = 0  # None for an amount that is not known.


# All that is known of an expression's value.
Term = list[Part]


class Link(NamedTuple):
    """A value goes from one place to another. Those of one group go together."""

    ends: tuple[Place, Place]
    group: tuple[int, int]
    is_exact: bool
    is_for_pairs: bool


class Site(NamedTuple):
    """Somewhere that a table is indexed by a row and a column."""

    table: Variable
    row: Part
    column: Part
    is_store: bool


def whole(variable: Variable) -> Term:
    return [Part("", (variable, ""))]


def within(step: str, term: Term, group: int = 0) -> Term:
    """A value that has this one as a part."""
    return [part._replace(path=step + part.path, group=part.group or group) for part in term]


def as_items(term: Term) -> Term:
    return within("*", term) + within("v", term)


def side_by_side(terms: list[Term], group: int) -> Term:
    return [part for at, term in enumerate(terms[:10]) for part in within(str(at), term, group)]


def select(term: Term, step: str) -> Term:
    """One part of a value."""
    return [
        part._replace(path=part.path[1:])
        if part.path
        else part._replace(place=(part.place[0], part.place[1] + step))
        for part in term
        if part.path[:1] in ("", step)
    ]


def moved(term: Term, by: int | None) -> Term:
    return [
        part._replace(offset=None if by is None or part.offset is None else part.offset + by)
        for part in term
    ]


def plain(term: Term) -> Term:
    """The places that hold the value itself."""
    return [part for part in term if not part.path]


def variables_of(term: Term) -> list[Variable]:
    return [part.place[0] for part in term if not part.place[1]]
