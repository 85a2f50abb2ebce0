"""Turns values into words. It never runs any of the student's own code to do so.

A word is a small number, a pair of small numbers, a constant or an object, by its low two bits.
Constants and objects are sent once, and known by their numbers from then on.
"""

from __future__ import annotations

import enum
import sys
import types
from array import array
from collections import OrderedDict, deque
from collections.abc import Iterable
from itertools import chain
from typing import Any

from . import wire
from .faults import SOURCES
from .wire import about, words

MODULES = {"__main__", "program"}
UNSET, NONE, TRUE, FALSE = (number << 2 | 2 for number in range(4))

LONGEST_TEXT = 400
LONGEST_TUPLE = 2000
DEEPEST_TUPLE = 12
LARGEST_ARRAY = 250_000
PLAINLY_SHOWN = ("float", "complex", "Fraction", "Decimal", "range", "bytes", "slice")
UNSHOWN = (
    types.FunctionType,
    types.BuiltinFunctionType,
    types.MethodType,
    types.ModuleType,
    staticmethod,
    classmethod,
    property,
)

SHAPES: dict[type, int] = {
    list: wire.LIST,
    bytearray: wire.LIST,
    array: wire.LIST,
    deque: wire.DEQUE,
    set: wire.CELL_SET,
    dict: wire.DICT,
}

Constants = dict[tuple[Any, ...], int]

# Equal keys must always be the same word. Other constants may be forgotten, and sent again.
_keys: Constants = {}
_recent: Constants = {}
_constants = 4

# By id, each object that is followed, with its number and its kind.
followed: dict[int, tuple[Any, int, int]] = {}
_spare_numbers: list[int] = []
_unsent: list[tuple[Any, int, int]] = []
_sweep_at = 10_000

# By id, what is shown in an object's place.
stand_ins: dict[int, Any] = {}
# By the id of the NumPy array that owns some memory, the ids of those that are followed and use it.
_sharers: dict[int, list[int]] = {}
named_tuples: set[type] = set()  # Those that have been seen.


def word_of(value: Any) -> int:
    kind = type(value)
    if kind is int:
        if -0x20000000 <= value < 0x20000000:
            return int(value << 2)
    elif kind is tuple and len(value) == 2:
        x, y = value
        if type(x) is int and type(y) is int and -0x4000 <= x < 0x4000 and -0x4000 <= y < 0x4000:
            return x << 17 | (y & 0x7FFF) << 2 | 1
    return _whole(value, _recent)


def key_of(value: Any) -> int:
    return _whole(value, _keys)


def text_word(text: str) -> int:
    return _text(wire.STRING, text, _recent)


def contents_of(thing: Any, kind: int) -> list[int]:
    """The words of an object's items, or of its keys and values in turn."""
    contents = _contents(thing, kind)
    _send_objects()
    return contents


def is_students(thing: Any) -> bool:
    if type(thing) in (types.FunctionType, types.MethodType) and hasattr(thing, "__code__"):
        return thing.__code__.co_filename in SOURCES  # A dataclass's own methods are not.
    return getattr(thing, "__module__", None) in MODULES


def is_array(thing: Any) -> bool:
    return type(thing).__name__ == "ndarray" and type(thing).__module__ == "numpy"


def sharers_of(numbers: Any) -> list[int]:
    while is_array(numbers.base):
        numbers = numbers.base
    sharers = _sharers.setdefault(id(numbers), [])
    sharers[:] = [each for each in sharers if each in followed]
    return sharers


def attributes_of(thing: Any) -> dict[str, Any]:
    if isinstance(thing, type):
        return {
            name: value
            for name, value in vars(thing).items()
            if not name.startswith("_")
            and not isinstance(value, (*UNSHOWN, types.MemberDescriptorType))
        }
    found: dict[str, Any] = {}
    for base in type(thing).__mro__:
        for name, slot in vars(base).items():
            if isinstance(slot, types.MemberDescriptorType) and is_students(base):
                try:
                    found[name] = slot.__get__(thing)
                except AttributeError:
                    continue
    try:
        found.update(object.__getattribute__(thing, "__dict__"))
    except AttributeError:
        return found
    return found


def flush() -> None:
    _sweep()
    wire.flush()


def _sweep() -> None:
    """Now and then, lets go of the objects that the program has finished with."""
    global _sweep_at
    if len(_recent) > 100_000:
        _recent.clear()
    if len(followed) < _sweep_at:
        return
    alone = (object(),)
    least = sys.getrefcount(alone[0])
    for address in list(followed):
        if sys.getrefcount(followed[address][0]) <= least:
            number = followed.pop(address)[1]
            _spare_numbers.append(number)
            words.append(about(wire.FREE, number))
    _sweep_at = 2 * len(followed) + 10_000


def _whole(value: Any, known: Constants) -> int:
    word = _word(value, known, 0)
    if _unsent:
        _send_objects()
    return word


def _send_objects() -> None:
    # Not by recursion: a linked list may be longer than the stack is deep.
    while _unsent:
        thing, number, kind = _unsent.pop()
        contents = _contents(thing, kind)
        name = text_word(("class " + thing.__name__) if isinstance(thing, type) else _name(thing))
        if kind == wire.ARRAY and thing.ndim == 2:
            kind |= thing.shape[1] << 3
        words.extend([about(wire.NEW, number), kind, name, len(contents), *contents])


def _name(thing: Any) -> str:
    return type(thing).__name__


def _contents(thing: Any, kind: int) -> list[int]:
    def items(base: Any) -> Iterable[Any]:
        """The student's subclass may have another way of going through them."""
        found: Iterable[Any] = base.__iter__(thing) if issubclass(type(thing), base) else thing
        return found

    if kind in (wire.LIST, wire.DEQUE):
        return [_word(item, _recent, 0) for item in items(list if kind == wire.LIST else deque)]
    if kind == wire.ARRAY:
        return [_word(item, _recent, 0) for item in thing.ravel().tolist()]
    if kind == wire.CELL_SET:
        return [word for item in items(set) for word in (_word(item, _keys, 0), UNSET)]
    base: Any = OrderedDict if isinstance(thing, OrderedDict) else dict
    pairs = base.items(thing) if kind == wire.DICT else attributes_of(thing).items()
    return list(chain(*((_word(key, _keys, 0), _word(item, _recent, 0)) for key, item in pairs)))


def _constant(kind: int, contents: tuple[Any, ...], known: Constants) -> int:
    global _constants
    word = known.get((kind, contents))
    if word is None:
        word = known[kind, contents] = _constants << 2 | 2
        _constants += 1
        body = [len(contents), *contents] if kind == wire.TUPLE else wire.letters(contents[0])
        words.extend([about(wire.CONSTANT, kind), *body])
    return word


def _text(kind: int, text: str, known: Constants) -> int:
    return _constant(kind, (text,), known)


def _tuple(name: str, items: Iterable[Any], known: Constants, depth: int) -> int:
    contents = [_text(wire.STRING, name, known) if name else UNSET]
    for item in items:
        if len(contents) > LONGEST_TUPLE or depth > DEEPEST_TUPLE:
            contents.append(_text(wire.TEXT, "…", known))
            break
        contents.append(_word(item, known, depth + 1))
    return _constant(wire.TUPLE, tuple(contents), known)


def _word(value: Any, known: Constants, depth: int) -> int:
    kind = type(value)
    if kind is int:
        if -0x20000000 <= value < 0x20000000:
            return int(value << 2)
        if value.bit_length() > 3 * LONGEST_TEXT:
            return _text(wire.TEXT, f"<int of {value.bit_length()} bits>", known)
        return _text(wire.NUMBER, str(value), known)
    if value is None or kind is bool:
        return NONE if value is None else TRUE if value else FALSE
    if kind is tuple:
        if len(value) == 2 and all(type(n) is int and -0x4000 <= n < 0x4000 for n in value):
            return word_of(value)
        return _tuple("", value, known, depth)
    if kind is str:
        is_whole = len(value) <= LONGEST_TEXT or known is _keys
        return _text(wire.STRING, value if is_whole else value[:LONGEST_TEXT] + "…", known)
    entry = followed.get(id(value))
    return entry[1] << 2 | 3 if entry else _other(value, kind, known, depth)


def _other(value: Any, kind: type, known: Constants, depth: int) -> int:
    if issubclass(kind, enum.Enum):
        return _text(wire.TEXT, f"{kind.__name__}.{vars(value).get('_name_', '…')}", known)
    if id(value) in stand_ins:
        return _word(stand_ins[id(value)], known, depth)
    if kind is complex and value.real.is_integer() and value.imag.is_integer():
        return _tuple("complex", (int(value.real), int(value.imag)), known, depth)
    if is_array(value) and value.ndim in (1, 2) and value.size <= LARGEST_ARRAY:
        sharers_of(value).append(id(value))
        return _follow(value, wire.ARRAY)
    if kind.__module__ == "numpy" and vars(kind).get("__hash__") and hasattr(kind, "item"):
        plain: Any = value.item()
        return _word(float(value) if type(plain) is kind else plain, known, depth)
    if issubclass(kind, tuple):
        named_tuples.add(kind)
        return _tuple(kind.__name__, tuple.__iter__(value), known, depth)
    if kind is frozenset:
        return _tuple("frozenset", value, known, depth)
    if kind.__module__ == "queue" and hasattr(value, "queue"):
        return _word(value.queue, known, depth)
    if getattr(vars(kind).get("__dataclass_params__"), "frozen", False):
        return _tuple(kind.__name__, attributes_of(value).values(), known, depth)
    for base, shape in SHAPES.items():
        if issubclass(kind, base):
            return _follow(value, shape)
    if issubclass(kind, type):
        has_state = is_students(value) and not issubclass(value, (enum.Enum, tuple))
        return _follow(value, wire.INSTANCE) if has_state else _text(wire.HIDDEN, "<class>", known)
    if is_students(kind) or kind is types.SimpleNamespace:
        return _follow(value, wire.INSTANCE)
    if kind.__name__ in PLAINLY_SHOWN:
        return _text(wire.NUMBER if kind is float else wire.TEXT, repr(value)[:LONGEST_TEXT], known)
    is_unshown = issubclass(kind, UNSHOWN) or callable(value) or kind.__module__ == "__future__"
    return _text(wire.HIDDEN if is_unshown else wire.TEXT, f"<{kind.__name__}>", known)


def _follow(thing: Any, kind: int) -> int:
    number = _spare_numbers.pop() if _spare_numbers else len(followed)
    followed[id(thing)] = entry = (thing, number, kind)
    _unsent.append(entry)
    return number << 2 | 3
