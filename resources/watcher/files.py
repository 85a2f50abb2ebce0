"""Gives a program its input, however it asks for that, and the modules that lie beside it."""

from __future__ import annotations

import builtins
import io
import os
import re
import sys
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any, Callable

from .values import MODULES

# These open a file because the program has asked them to.
OPENERS = ("pathlib", "fileinput", "codecs", "argparse", "numpy")


def arguments_for(text: str, input_path: str) -> list[str]:
    """A program that looks at its arguments is given its input's path, or the numbers in it."""
    if re.search(r"\bint\(\s*(sys\.)?argv\[", text):
        with open(input_path, encoding="utf-8") as file:
            return file.read(200).split()
    return [input_path] if re.search(r"""\bargv\b|add_argument\(\s*['"][^-]""", text) else []


class DataFiles:
    """Stands in for `open`. A file that the program has written itself is left alone."""

    def __init__(self, input_path: str, folder: str, home: str) -> None:
        self.input_path = input_path  # Empty if there is no input.
        self.folder = folder  # Where the program came from, if that is known.
        self.home = home  # Where its copy is.
        self.replaced: list[str] = []
        self.real_open = open
        setattr(builtins, "open", self.open)
        setattr(io, "open", self.open)

    def open(self, file: Any, mode: str = "r", *others: Any, **named: Any) -> Any:
        caller = str(sys._getframe(1).f_globals.get("__name__")).partition(".")[0]
        is_asked = caller in MODULES or caller in OPENERS
        if is_asked and isinstance(file, (str, os.PathLike)) and not set(mode) & set("wax+"):
            file = self.path_for(str(file)) or file
        return self.real_open(file, mode, *others, **named)

    def path_for(self, name: str) -> str:
        is_data_beside = name.startswith(self.home) and not name.endswith(".py")
        if os.path.exists(name) and not is_data_beside:
            return ""
        name = os.path.relpath(name, self.home) if name.startswith(self.home) else name
        beside = os.path.join(self.folder, name) if self.folder else ""
        is_input = name in self.replaced or not self.replaced or not os.path.exists(beside)
        if not (self.input_path and is_input):
            return beside if os.path.exists(beside) else ""
        self.replaced += [] if name in self.replaced else [name]
        return self.input_path


class Modules:
    """Finds what Python's own library does not have. `run` executes a module that is stepped."""

    def __init__(self, stepped: dict[str, str], run: Callable[[Any], None], folder: str) -> None:
        self.stepped = stepped
        self.exec_module = run
        self.folder = folder

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        if name in self.stepped:
            spec = ModuleSpec(name, self, origin=self.stepped[name])  # type: ignore[arg-type]
            spec.has_location = True
            return spec
        return PathFinder.find_spec(name, [self.folder]) if self.folder and not path else None

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual kind will do."""
