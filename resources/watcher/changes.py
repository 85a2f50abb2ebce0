"""Logs each change to a container or an object, where it happens.

The rewritten program passes what it is about to change through these. Each does what the program
asked for, and then says what that did. If the effect is not known, the whole container is sent
again, and Gridstep compares it with its own copy.
"""

from __future__ import annotations

import heapq
import operator
from functools import partial
from itertools import compress, count, islice, repeat
from types import BuiltinMethodType, MethodDescriptorType, MethodType
from typing import Any, Callable

from . import wire
from .values import UNSET, attributes_of, contents_of, followed, is_array, is_students, key_of
from .values import named_tuples, sharers_of, word_of
from .wire import about, words

Function = Callable[..., Any]

# Calls of these change none of their arguments.
HARMLESS = frozenset(
    """bisect bisect_left bisect_right choice choices copy count deepcopy difference dumps elements
    empty endswith find format index intersection isdigit isdisjoint issubset issuperset
    items join keys lower most_common nlargest nsmallest pprint qsize randint random randrange read
    readline readlines reduce replace rstrip sample split splitlines sqrt startswith strip
    symmetric_difference union upper values write""".split()
)
CHANGERS = frozenset(
    """add append appendleft clear discard extend extendleft heapify heappop heappush insert pop
    popitem popleft put remove reverse setdefault shuffle sort update""".split()
)
# Nor do the functions of these, some of which look at who calls them.
HARMLESS_MODULES = frozenset(
    "collections enum inspect logging math sys traceback typing warnings _warnings".split()
)


def send_again(thing: Any) -> None:
    for address in list(sharers_of(thing)) if is_array(thing) else [id(thing)]:
        if entry := followed.get(address):
            contents = contents_of(entry[0], entry[2])
            words.extend([about(wire.FILL, entry[1]), len(contents), *contents])


def _splice(number: int, at: int, removed: int, items: Any) -> None:
    added = [word_of(item) for item in items]
    words.extend([about(wire.SPLICE, number), at, removed, len(added), *added])


def _send_tail(thing: Any, number: int, length: int) -> None:
    added = list(islice(reversed(thing), len(thing) - length))
    _splice(number, length, 0, reversed(added))


def _put(number: int, key: Any, word: int) -> None:
    words.extend((about(wire.PUT, number), key_of(key), word))


def _is_plain_key(key: Any) -> bool:
    """Whether the key that a container holds must be the same word as this equal one."""
    if isinstance(key, tuple):
        return all(map(_is_plain_key, key))
    kind: Any = type(key)
    return kind in (int, str, complex) or kind.__eq__ is object.__eq__


class _Probe:
    """Is looked up in place of a key, to find the equal one that a container holds."""

    def __init__(self, key: Any) -> None:
        self.key = key

    def __hash__(self) -> int:
        return hash(self.key)

    def __eq__(self, other: Any) -> bool:
        is_equal = isinstance(other, tuple) and tuple.__eq__(self.key, other)
        self.key = other if is_equal else self.key
        return is_equal


def _held(thing: Any, key: Any) -> Any:
    """A named tuple equals a plain one, but is not written as one."""
    if not isinstance(key, tuple) or (type(key) is tuple and not named_tuples):
        return key
    probe = _Probe(key)
    base: Any = set if isinstance(thing, set) else dict
    base.__contains__(thing, probe)
    return probe.key


def _drop(thing: Any, number: int, key: Any) -> None:
    if _is_plain_key(key):
        words.extend((about(wire.DROP, number), key_of(key)))
    else:
        send_again(thing)


# The methods whose effect is known. Each is given the container, its number and the method.


def _append(thing: Any, number: int, method: Function, /, *args: Any, **named: Any) -> Any:
    result = method(*args, **named)
    item = args[0] if args else named["item"]
    words.extend((about(wire.SPLICE, number), len(thing) - 1, 0, 1, word_of(item)))
    return result


def _append_left(thing: Any, number: int, method: Function, /, *args: Any) -> None:
    method(*args)
    _splice(number, 0, 0, args)


def _extend(thing: Any, number: int, method: Function, /, *args: Any) -> None:
    length = len(thing)
    try:
        method(*args)
    finally:
        _send_tail(thing, number, length)


def _pop(thing: Any, number: int, method: Function, /, *args: Any) -> Any:
    item = method(*args)
    at = operator.index(args[0]) % (len(thing) + 1) if args else len(thing)
    words.extend((about(wire.SPLICE, number), at, 1, 0))
    return item


def _pop_left(_: Any, number: int, method: Function, /, *args: Any, **named: Any) -> Any:
    item = method(*args, **named)
    words.extend((about(wire.SPLICE, number), 0, 1, 0))
    return item


def _add(thing: Any, number: int, method: Function, /, *args: Any) -> None:
    size = len(thing)
    method(*args)
    if len(thing) > size:
        word = word_of(args[0])
        words.extend((about(wire.PUT, number), key_of(args[0]) if word & 2 else word, UNSET))


def _add_all(thing: Any, number: int, method: Function, /, *args: Any) -> Any:
    result = method(*args)
    if all(type(each) in (set, list, tuple) and all(map(_is_plain_key, each)) for each in args):
        for each in args:
            for key in each:
                _put(number, _held(thing, key), UNSET)
    else:
        send_again(thing)
    return result


def _remove_key(thing: Any, number: int, method: Function, /, *args: Any) -> Any:
    size, key = len(thing), _held(thing, args[0]) if args else None
    result = method(*args)
    if len(thing) < size:
        _drop(thing, number, key if args else result)
    return result


def _get(thing: Any, number: int, method: Function, /, *args: Any) -> Any:
    value = method(*args)
    if type(args[0]) is complex or isinstance(args[0], tuple):
        words.extend((about(wire.READ, 1), number << 2 | 3, word_of(args[0]), UNSET))
    return value


def _set_default(thing: Any, number: int, method: Function, /, *args: Any) -> Any:
    size = len(thing)
    value = method(*args)
    if len(thing) > size:
        _put(number, args[0], word_of(value))
    return value


def _heap_push(heap: Any, number: int, function: Function, /, *args: Any, **named: Any) -> None:
    function(*args, **named)
    item = args[-1 if function is heapq.heappush else 0] if args else named["item"]
    at = len(heap) - 1
    while at > 0 and heap[at] is not item:
        at = (at - 1) // 2
    words.extend((about(wire.HEAP_PUSH, number), at, word_of(heap[at])))


def _heap_pop(heap: Any, number: int, function: Function, /, *args: Any, **named: Any) -> Any:
    """The last item sinks from the top, and where it stops tells how the others moved."""
    last = heap[-1] if heap else None
    item = function(*args, **named)
    places = list(compress(count(), map(operator.is_, heap, repeat(last))))
    if len(places) > 1:
        send_again(heap)
    else:
        words.extend((about(wire.HEAP_POP, number), places[0] if places else 0))
    return item


def _unknown(owner: Any, function: Function, /, *args: Any, **named: Any) -> Any:
    try:
        return function(*args, **named)
    finally:
        for thing in (owner, *args, *named.values()):
            send_again(thing)


def _on_heap(function: Function, /, *args: Any, **named: Any) -> Any:
    entry = followed.get(id(args[0])) if args and not named else None
    if entry and function is heapq.heappush:
        return _heap_push(args[0], entry[1], function, *args)
    if entry and function is heapq.heappop:
        return _heap_pop(args[0], entry[1], function, *args)
    result = _unknown(None, function, *args, **named)
    if entry:
        words.append(about(wire.HEAPIFY, entry[1]))
    return result


_SEQUENCE: dict[str, Function] = {"append": _append, "extend": _extend, "pop": _pop}
_KNOWN: dict[int, dict[str, Function]] = {
    wire.LIST: _SEQUENCE,
    wire.DEQUE: {**_SEQUENCE, "appendleft": _append_left, "popleft": _pop_left},
    wire.CELL_SET: {"add": _add, "update": _add_all}
    | dict.fromkeys(("remove", "discard", "pop"), _remove_key),
    wire.DICT: {"pop": _remove_key, "setdefault": _set_default, "get": _get},
    wire.ARRAY: {},
}
_OF_QUEUES: dict[tuple[str, str], Function] = {
    ("Queue", "put"): _append,
    ("Queue", "get"): _pop_left,
    ("LifoQueue", "put"): _append,
}


def watched(function: Any) -> Any:
    """What to call in place of a function. The student's own are called as they are."""
    kind = type(function)
    if kind is BuiltinMethodType or (kind is MethodType and not is_students(function)):
        owner = function.__self__
        entry = followed.get(id(owner))
        name = getattr(function, "__name__", "")
        home = type(owner).__module__
        if entry and entry[2] != wire.INSTANCE:
            known = _KNOWN[entry[2]].get(name)
            if known and not (entry[2] == wire.DEQUE and owner.maxlen is not None):
                return partial(known, owner, entry[1], function)
            return function if name in HARMLESS else partial(_unknown, owner, function)
        if home == "queue" and id(getattr(owner, "queue", None)) in followed:
            return _of_queue(owner, function)
        if function.__module__ == "_heapq":
            return partial(_on_heap, function)
        if name in HARMLESS or function.__module__ in HARMLESS_MODULES:
            return function
        return partial(_unknown, owner, function)
    if isinstance(function, type) or is_students(function) or is_students(kind):
        return function
    if not callable(function) or (kind is partial and is_students(function.func)):
        return function
    if getattr(function, "__module__", None) in HARMLESS_MODULES:
        return function
    return partial(_unknown, getattr(function, "__self__", None), function)


def method(value: Any) -> Any:
    """What to pass on in place of an attribute, which may be a method that is called later."""
    is_method = type(value) in (BuiltinMethodType, MethodDescriptorType, MethodType)
    return watched(value) if is_method else value


def _of_queue(queue: Any, method: Function) -> Function:
    entry = followed[id(queue.queue)]
    name = method.__name__.removesuffix("_nowait")
    if type(queue).__name__ == "PriorityQueue" and name in ("put", "get"):
        on_heap: dict[str, Function] = {"put": _heap_push, "get": _heap_pop}
        return partial(on_heap[name], queue.queue, entry[1], method)
    known = _OF_QUEUES.get((type(queue).__name__, name))
    return (
        partial(known, queue.queue, entry[1], method)
        if known
        else partial(_unknown, queue.queue, method)
    )


def in_place(operation: Function, thing: Any, other: Any) -> Any:
    """`thing += other`, and the like."""
    entry = followed.get(id(thing))
    if not entry and not is_array(thing):
        return operation(thing, other)
    if not entry:
        return _unknown(thing, partial(operation, thing, other))
    if operation is operator.iadd and type(thing) is list:
        _extend(thing, entry[1], thing.__iadd__, other)
        return thing
    if operation is operator.ior and type(thing) is set:
        return _add_all(thing, entry[1], partial(operation, thing), other)
    return _unknown(thing, partial(operation, thing, other))


class _Items:
    """Stands in for a container in `thing[key]`."""

    __slots__ = ("kind", "number", "read", "thing")

    def __init__(self, entry: tuple[Any, int, int]) -> None:
        self.thing, self.number, self.kind = entry
        self.read: Any = self

    def __getitem__(self, key: Any) -> Any:
        size = len(self.thing)
        self.read = self.thing[key]
        if len(self.thing) > size:  # A defaultdict adds what it is asked for.
            _put(self.number, key, word_of(self.read))
        return self.read

    def __setitem__(self, key: Any, value: Any) -> None:
        thing = self.thing
        size = len(thing)
        thing[key] = value
        if value is self.read and len(thing) == size:  # It was changed in place, as by +=.
            send_again(value)
        elif type(thing) not in (list, dict) and is_students(type(thing).__setitem__):
            send_again(thing)
        elif self.kind == wire.DICT and (len(thing) > size or _is_plain_key(key)):
            _put(self.number, _held(thing, key), word_of(value))
        elif self.kind != wire.DICT and isinstance(key, int):
            words.extend((about(wire.SPLICE, self.number), key % size, 1, 1, word_of(value)))
        else:
            send_again(thing)

    def __delitem__(self, key: Any) -> None:
        size = len(self.thing)
        held = _held(self.thing, key) if self.kind == wire.DICT else key
        del self.thing[key]
        if self.kind == wire.DICT:
            _drop(self.thing, self.number, held)
        elif isinstance(key, int):
            words.extend((about(wire.SPLICE, self.number), key % size, 1, 0))
        else:
            send_again(self.thing)


class _Numbers:
    """The same for a NumPy array, whose memory others may share."""

    def __init__(self, array: Any) -> None:
        self.array = array

    def __getitem__(self, key: Any) -> Any:
        return self.array[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        array = self.array
        array[key] = value
        indices = key if type(key) is tuple else (key,)
        is_one = len(indices) == array.ndim and all(type(index) is int for index in indices)
        if is_one and sharers_of(array) == [id(array)]:
            at = 0
            for index, length in zip(indices, array.shape):
                at = at * length + index % length
            _splice(followed[id(array)][1], at, 1, [array[key]])
        else:
            send_again(array)


def items(thing: Any) -> Any:
    """What to store an item in."""
    entry = followed.get(id(thing))
    if entry and entry[2] in (wire.LIST, wire.DEQUE, wire.DICT):
        return _Items(entry)
    return _Numbers(thing) if is_array(thing) else thing


def attributes(thing: Any) -> Any:
    """What to store an attribute in."""
    entry = followed.get(id(thing))
    return _Attributes([thing, entry[1], None]) if entry and entry[2] == wire.INSTANCE else thing


class _Attributes(list[Any]):
    """Stands in for an object in `thing.name`. It holds the object, its number, what was read."""

    def __getattribute__(self, name: str) -> Any:
        self[2] = getattr(self[0], name)
        return self[2]

    def __setattr__(self, name: str, value: Any) -> None:
        thing, number, read = self
        setattr(thing, name, value)
        if value is read:
            send_again(value)
        held = attributes_of(thing)
        if name in held:
            _put(number, name, word_of(held[name]))

    def __delattr__(self, name: str) -> None:
        delattr(self[0], name)
        send_again(self[0])
