"""Says which of a program's values are cells, from how it uses them.

Two numbers that index a table are a row and a column. So are those that they were copied from, or
are copied to, wherever the two travel together. All the places that are reached in that way make a
family. Gridstep draws a family if one of its tables turns out to have the board's shape.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import Any

from .flows import Flows
from .kinds import Kinds
from .places import Link, Place, Variable
from .scopes import Scopes

Pair = tuple[Place, Place]
Member = dict[str, Any]
LONGEST_PATH = 5
LARGEST_FAMILY = 2000

# A prefix or a suffix may be added, but a name that begins with d is a step, not a place.
FIRST_NAME = re.compile(
    r"\.?(?![dD](?:[xr_]|elta|ir))(\w*_|[a-z]|new|next|cur|curr|start|goal|end)??(row|[xr])"
    r"(_\w*|\d*|[xr])",
    re.IGNORECASE,
)


def hint_in(first: Variable, second: Variable) -> str:
    """For names such as `nx, ny` or `row, col`, the letter that the first is named for."""
    match = FIRST_NAME.fullmatch(first.name.lower())
    if not match:
        return ""
    prefix, core, suffix = match.groups("")
    partner = {"row": "col", "x": "y", "r": "c"}[core]
    name = prefix + partner + (partner if suffix == core else suffix)
    return core[0] if second.name.lower().lstrip(".") in (name, name + "umn") else ""


def is_pair(one: Place, other: Place) -> bool:
    """Two plain variables, or two parts of one tuple, or the two sides of one table."""
    if one[0] != other[0]:
        return not one[1] and not other[1] and one[0].name[0].count(".") == other[0].name.count(".")
    steps = one[1][-1:] + other[1][-1:]
    is_apart = len(set(steps)) == 2 and (steps.isdigit() or set(steps) == {"r", "c"})
    return is_apart and one[1][:-1] == other[1][:-1]


def key_of(variable: Variable) -> int | str | None:
    """What Gridstep knows a variable by, if it is one that it is told of."""
    if variable.name.startswith("."):
        return variable.name[1:]
    return variable.slot if variable.slot >= 0 else None


class Finder:
    def __init__(self, flows: Flows) -> None:
        self.flows = flows
        self.kinds = flows.kinds
        self.ways: dict[Variable, list[tuple[int, Link, int]]] = defaultdict(list)
        for order, link in enumerate(dict.fromkeys(flows.links)):
            for end in (0, 1):
                self.ways[link.ends[end][0]].append((order, link, end))
        self.taken: set[Pair] = set()
        self.partnered: set[Variable] = set()
        self.stepped_to: set[Pair] = set()  # Those that are made by adding to another.

    def moves(self, place: Place) -> Iterator[tuple[int, Link, int, Place]]:
        variable, path = place
        for order, link, end in self.ways[variable]:
            here, (other, there) = link.ends[end][1], link.ends[1 - end]
            there += path[len(here) :]
            is_barred = other in self.kinds.counters if there else self.kinds.is_size(other)
            if path.startswith(here) and len(there) <= LONGEST_PATH and not is_barred:
                yield order, link, end, (other, there)

    def spread(self, seed: Pair) -> dict[Pair, int]:
        """Each pair that this one leads to, and by how many ways."""
        is_new = is_pair(*seed) and seed not in self.taken
        found = {seed: 1} if is_new and not any(self.kinds.is_size(v) for v, _ in seed) else {}
        waiting = list(found)
        for first, second in waiting:
            self.taken |= {(first, second), (second, first)}
            partners = list(self.moves(second))
            for order, link, end, one in self.moves(first):
                is_whole = len(first[1]) > len(link.ends[end][1])
                near = [
                    (abs(its_order - order - 0.1), other)
                    for its_order, its_link, its_end, other in partners
                    if (its_link is link if is_whole else its_link.group == link.group)
                    and its_end == end
                    and is_pair(one, other)
                ]
                pair = (one, min(near)[1]) if near else None
                if pair and not link.is_exact:
                    self.stepped_to.add(pair)
                if pair in found:
                    found[pair] += 1
                elif pair and pair[::-1] not in found and pair not in self.taken:
                    found[pair] = 1
                    waiting += [pair] if len(found) < LARGEST_FAMILY else []
        return found

    def spread_one(self, seeds: list[Place], is_exact: bool) -> list[Member]:
        found = list(dict.fromkeys(seeds))
        for place in found:
            for _, link, _, other in self.moves(place):
                is_whole = other[1][-1:] == place[1][-1:] and link.is_exact
                is_open = not link.is_for_pairs and (is_whole or not is_exact)
                if is_open and other not in found and len(found) < LARGEST_FAMILY:
                    found.append(other)
        return [self.member(place, place) for place in found]

    @staticmethod
    def member(first: Place, second: Place) -> Member:
        member: Member = {"of": key_of(first[0]), "first": first[1], "second": second[1]}
        ranges = [variable.lines for variable, _ in (first, second) if len(variable.lines) == 2]
        if ranges:
            member["lines"] = [max(each[0] for each in ranges), min(each[1] for each in ranges)]
        return member if first[0] == second[0] else {**member, "with": key_of(second[0])}

    def offsets(self, table: Variable, found: dict[Pair, int]) -> Member:
        """What is added to both of the family's numbers to read the table, and to write it."""
        even = [
            (site.is_store, site.row.offset)
            for site in self.flows.sites
            if site.table == table
            and site.row.offset == site.column.offset
            and site.row.offset is not None
            and (site.row.place, site.column.place) in found
        ]
        if not even:
            return {}
        read = min((offset for _, offset in even), key=abs)
        written = min((offset for is_store, offset in even if is_store), key=abs, default=read)
        return {"read": read, "written": written}

    def family(self, kind: str, found: dict[Pair, int], is_row_first: bool | None) -> Member:
        members = []
        tables = {site.table for site in self.flows.sites}
        for first, second in sorted(found, key=lambda pair: -found[pair]):
            member = self.member(first, second)
            if first[0] != second[0]:
                # A number that is paired with several is shown with its usual partner.
                both = {first[0], second[0]}
                if both & self.partnered or None in (member["of"], member["with"]):
                    continue
                self.partnered |= both
                members += [
                    {"of": key_of(labels), "first": side, "second": "", "read": index.offset}
                    for labels, index in dict.fromkeys(self.flows.indexed)
                    for side, place in (("<", first), ("^", second))
                    if index.place == place and index.offset is not None and labels not in tables
                ]
            elif self.kinds.is_step(first[0]) and first[1][0] in "*v":
                continue
            members.append({**member, **self.offsets(first[0], found)})
        orders = [
            (hint == "r") == is_in_order
            for (one, _), (other, _) in found
            for hint, is_in_order in ((hint_in(one, other), True), (hint_in(other, one), False))
            if hint
        ]
        by_names = orders[0] if orders else None
        return {"kind": kind, "isRowFirst": is_row_first, "byNames": by_names, "members": members}

    def families(self) -> Iterator[Member]:
        flows = self.flows
        is_x_a_row = False
        for site in flows.sites:
            if found := self.spread((site.row.place, site.column.place)):
                is_x_a_row |= any(hint_in(one[0], other[0]) == "x" for one, other in found)
                yield self.family("indices", found, True)
        has_tables = bool(self.taken)

        # Without a table, names are all that there is to go by, or else that pairs are looked up.
        loose = list(product(sorted(self.kinds.moving), sorted(self.kinds.counters)))
        for one, other in flows.neighbours + ([] if has_tables else loose):
            first, second = (one, other) if hint_in(one, other) else (other, one)
            if hint := hint_in(first, second):
                found = self.spread(((first, ""), (second, "")))
                keys = {(variable, path[:-1]) for (variable, path), _ in found}
                if found and (not has_tables or keys.intersection(flows.looked_up)):
                    yield self.family("names", found, hint == "r" or is_x_a_row)
        numbers = {place for pair in self.taken for place in pair} | set(flows.flat)
        numbers |= {(each, "") for each in self.kinds.bounds}
        for variable, path in dict.fromkeys(flows.looked_up):
            found = self.spread(((variable, path + "0"), (variable, path + "1")))
            # Any index might be a pair, until it is seen to be a number.
            if found and not any((each, path[:-1]) in numbers for (each, path), _ in found):
                walks = self.stepped_to.intersection(found)
                yield self.family("names" if walks else "keys", found, None)
        yield {"kind": "flat", "members": self.spread_one(flows.flat, is_exact=False)}
        yield {"kind": "columns", "members": self.spread_one(flows.columns, is_exact=True)}


def families_in(scopes: Scopes, has_arrays: bool) -> list[Member]:
    kinds = Kinds()
    Flows(scopes, kinds, has_arrays)
    found = list(Finder(Flows(scopes, kinds, has_arrays)).families())
    for family in found:
        family["members"] = [each for each in family["members"] if each["of"] is not None]
    return [family for family in found if family["members"]]
