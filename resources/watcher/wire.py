"""The records that go to Gridstep, as whole numbers of 32 bits. core/own/records.h reads them."""

from __future__ import annotations

import os
import struct
import threading
from array import array
from collections.abc import Iterator
from contextlib import contextmanager

# The low five bits of a record's first word say what it is.
(
    LINE,
    CALL,
    RETURN,
    YES,
    NO,
    SET,
    NEW,
    FREE,
    SPLICE,
    FILL,
    PUT,
    DROP,
    HEAP_PUSH,
    HEAP_POP,
    HEAPIFY,
    PRINT,
    CONSTANT,
    OUTLINE,
    END,
    READ,
    SEEK,
    SORTED,
    SAY,
) = range(23)

# What kind of line, call or return a step is.
PLAIN, IF, WHILE, FOR, CONTINUE, BREAK, DEFINE, IMPORT, GIVE, EXCEPT, TRY = range(11)
SAID, SAID_YES = 11, 12  # A lesson's sentence about the line before.
BEGINS, RESUMES = range(2)
RETURNS, YIELDS, RAISES, DELEGATES = range(4)

# What kind of constant or object a value is.
STRING, NUMBER, TEXT, HIDDEN, TUPLE = range(5)
LIST, DEQUE, ARRAY, CELL_SET, DICT, INSTANCE = range(6)

GREETING = 0x47726964
BATCH = 20_000

words: list[int] = []
channel = -1
_writing = threading.RLock()


def step(record: int, kind: int, number: int) -> int:
    """The first word of a step: `number` is its line, or its function."""
    return number << 11 | kind << 5 | record


def about(record: int, number: int) -> int:
    """The first word of any other record: `number` is its variable or its object."""
    return number << 5 | record


def letters(text: str) -> list[int]:
    return [len(text), *map(ord, text)]


def take_over_standard_error() -> None:
    """Makes that the channel, out of reach of the program and of any that it starts."""
    global channel
    channel = os.dup(2)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    os.write(channel, struct.pack("i", GREETING))


def close() -> None:
    """Nothing more is sent: the run is over, or this is a child process, which is not watched."""
    global channel, _writing
    _writing = threading.RLock()  # In a child, the thread that held it may be gone.
    if not is_closed():
        os.close(channel)
    channel = -1


def is_closed() -> bool:
    return channel < 0


def flush() -> None:
    with _writing:
        count = len(words)
        data = memoryview(array("i", words[:count]).tobytes())
        del words[:count]
        while data and channel >= 0:
            data = data[os.write(channel, data) :]


@contextmanager
def unheard() -> Iterator[None]:
    """What the program does meanwhile is no part of its run. Only the end may follow this."""
    global channel
    flush()
    kept, channel = channel, -1
    try:
        yield
    finally:
        words.clear()
        channel = kept
