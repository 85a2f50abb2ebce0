"""Shows what `@cache` remembers, as a dictionary that has the function's name."""

from __future__ import annotations

from typing import Any, Callable

from . import changes, values, wire


class Memory:
    def __init__(self, function: Any) -> None:
        self.function = function
        self.shown: dict[Any, Any] = {}  # It stays empty here: only Gridstep's copy is filled.
        self.size = 0


_by_scope: dict[int, Memory] = {}


def cached(scope: int) -> Callable[[Any], Any]:
    """A decorator, to go on top of the cache."""

    def note(function: Any) -> Any:
        if scope in _by_scope:
            del values.stand_ins[id(_by_scope.pop(scope).function)]
        if hasattr(function, "cache_info"):
            memory = _by_scope[scope] = Memory(function)
            values.stand_ins[id(function)] = memory.shown
        return function

    return note


def remember(scope: int, key: Any, result: Any) -> None:
    if memory := _by_scope.get(scope):
        number = values.word_of(memory.shown) >> 2
        # If the cache has dropped something, it is not known what.
        if (size := memory.function.cache_info().currsize) != memory.size:
            changes.send_again(memory.shown)
        memory.size = size + 1
        wire.words.extend(
            (wire.about(wire.PUT, number), values.key_of(key), values.word_of(result))
        )
