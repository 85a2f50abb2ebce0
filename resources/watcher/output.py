"""Makes what a program prints part of the step that prints it."""

from __future__ import annotations

import io
import sys
from typing import Any

from . import values, wire


class Output(io.RawIOBase):
    """It passes everything on to the real stream, which is where the answer is looked for."""

    def __init__(self, real: Any) -> None:
        self.real = real
        self.name = real.name

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return int(self.real.fileno())

    def write(self, data: Any) -> int:
        text = bytes(data).decode(errors="replace")
        wire.words.extend((wire.PRINT, values.text_word(text)))
        if len(wire.words) > wire.BATCH:
            wire.flush()
        return int(self.real.buffer.write(data))

    def flush(self) -> None:
        if not self.real.closed:
            self.real.flush()


def watch() -> None:
    for name in ("stdout", "stderr"):
        output: Any = Output(getattr(sys, name))
        stream = io.TextIOWrapper(output, "utf-8", "replace", "\n", write_through=True)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def flush() -> None:
    for stream in (sys.stdout, sys.__stdout__):
        if stream and not getattr(stream, "closed", False):
            stream.flush()
