"""Between Python's values and the JSON in which a job gives arguments and takes a result."""

from __future__ import annotations

from collections import deque
from typing import Any


def read_tuple(fields: dict[str, Any]) -> Any:
    return tuple(fields["tuple"]) if "tuple" in fields else fields


def plainly(value: Any) -> Any:
    """NumPy's numbers as Python's own."""
    is_number = type(value).__module__ == "numpy" and getattr(value, "ndim", 1) == 0
    return value.item() if is_number else value


def pair_in(item: Any) -> list[int] | None:
    item = list(map(plainly, item)) if isinstance(item, (tuple, list)) else item
    is_pair = isinstance(item, (tuple, list)) and list(map(type, item)) == [int, int]
    return [max(-(2**62), min(number, 2**62)) for number in item] if is_pair else None


def as_json(result: Any) -> Any:
    """A number goes as its digits, and whatever could be no answer as an empty object."""
    if result is None or type(result) is bool:
        return result
    if type(result) in (int, float):
        return str(int(result) if isinstance(result, float) and result.is_integer() else result)
    if isinstance(result, (list, tuple, set, frozenset, deque)):
        return [pair_in(item) for item in result]
    return {}
