"""Logs what a line reads from a container, so that those cells can be shown."""

from __future__ import annotations

from typing import Any

from . import changes, wire
from .values import UNSET, flush, followed, word_of
from .wire import about, words

ONE, TWO = (about(wire.READ, indices) for indices in (1, 2))
MISSING, FOUND = (about(wire.SEEK, is_found) for is_found in (0, 1))
SHOWN = frozenset((int, bool, str, float, tuple, type(None)))

# By id, the strings and tuples that were lately read from. A long one is slow to look up.
_fixed: dict[int, tuple[Any, int]] = {}


def _note(head: int, thing: Any, key: Any, value: Any) -> None:
    if entry := followed.get(id(thing)):
        container = entry[1] << 2 | 3
    elif type(thing) in (str, tuple):
        if id(thing) not in _fixed:
            if len(_fixed) > 100:
                _fixed.clear()
            _fixed[id(thing)] = (thing, word_of(thing))
        container = _fixed[id(thing)][1]
    else:
        return
    kind = type(value)
    is_shown = kind in SHOWN or (kind.__module__ == "numpy" and getattr(value, "ndim", 1) == 0)
    words.extend((head, container, word_of(key), word_of(value) if is_shown else UNSET))
    if len(words) > wire.BATCH:
        flush()


def _item(thing: Any, key: Any) -> Any:
    """A defaultdict adds what it is asked for."""
    return (changes.items(thing) if hasattr(type(thing), "__missing__") else thing)[key]


def item(thing: Any, key: Any) -> Any:
    """`thing[key]`."""
    value = thing[key] if type(thing) is list else _item(thing, key)
    if type(key) in (int, str, complex) or isinstance(key, tuple):
        _note(ONE, thing, key, value)
    return value


def cell(table: Any, row: Any, column: Any) -> Any:
    """`table[row][column]`."""
    line = table[row] if type(table) is list else _item(table, row)
    value = line[column] if type(line) in (list, str) else _item(line, column)
    if type(row) is int and type(column) is int:
        _note(TWO, table, (row, column), value)
    return value


def seek(key: Any, thing: Any) -> bool:
    """`key in thing`."""
    is_found = key in thing
    if entry := followed.get(id(thing)):
        words.extend((entry[1] << 6 | (FOUND if is_found else MISSING), word_of(key)))
        if len(words) > wire.BATCH:
            flush()
    return is_found
