"""What a rewritten program calls as it enters and leaves its functions."""

from __future__ import annotations

import operator
from typing import Any, Callable

from . import changes, memories, reads, wire
from .depth import RecursionLimit
from .rewrite import IN_PLACE
from .scopes import Scope
from .values import flush, word_of
from .wire import words

Function = Callable[..., Any]

# What a function's `.result` holds until it returns.
RUNNING = object()
WAITING = object()


def own_names(names: dict[str, Any]) -> dict[str, Any]:
    """What `locals()` would give, if nothing had been added to the function."""
    return {name: value for name, value in names.items() if not name.startswith(".")}


def hooks_for(scopes: list[Scope], recursion: RecursionLimit) -> dict[str, Any]:
    """The names that the rewritten program uses."""
    active = [0] * len(scopes)
    depth = 0

    def enter(scope: int) -> object:
        nonlocal depth
        # Each call may have a few frames between it and the last, such as a comprehension's.
        if depth > recursion.limit >> 3 and not recursion.fits(min(recursion.limit, 2**30)):
            raise RecursionError("maximum recursion depth exceeded")
        if len(words) > wire.BATCH:
            flush()
        depth += 1
        active[scope] += 1
        words.append(scope << 11 | wire.CALL)
        return RUNNING

    def leave(scope: int, result: Any, how: int = wire.RETURNS) -> None:
        nonlocal depth
        if result is WAITING:
            return
        depth -= 1
        active[scope] -= 1
        if result is RUNNING:
            how, result = wire.RAISES, None
        words.extend((how << 5 | wire.RETURN, word_of(result)))

    def suspend(scope: int, how: int, value: Any, _: object) -> Any:
        leave(scope, value, how)
        return value

    def resume(scope: int, sent: Any, variables: dict[str, Any], _: object) -> Any:
        nonlocal depth
        depth += 1
        active[scope] += 1
        words.append(wire.step(wire.CALL, wire.RESUMES, scope))
        for name, slot in scopes[scope].slots.items():
            if name in variables:
                named(wire.about(wire.SET, slot), variables[name])
        return sent

    def named(word: int, value: Any) -> Any:
        words.extend((word, word_of(value)))
        return value

    def remember(scope: int, key: Any, result: Any) -> None:
        if result is not RUNNING and result is not WAITING:
            memories.remember(scope, key, result)

    hooks = {
        "active": active,
        "append": words.append,
        "attributes": changes.attributes,
        "cached": memories.cached,
        "cell": reads.cell,
        "enter": enter,
        "extend": words.extend,
        "flush": flush,
        "in_place": changes.in_place,
        "item": reads.item,
        "items": changes.items,
        "leave": leave,
        "len": len,
        "locals": locals,
        "method": changes.method,
        "named": named,
        "NameError": NameError,
        "own_names": own_names,
        "remember": remember,
        "resume": resume,
        "running": RUNNING,
        "seek": reads.seek,
        "suspend": suspend,
        "waiting": WAITING,
        "watched": changes.watched,
        "word": word_of,
        "words": words,
        **{name: getattr(operator, name) for name in IN_PLACE.values()},
    }
    return {"." + name: each for name, each in hooks.items()}
