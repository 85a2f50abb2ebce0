"""Finds a program's functions, and gives each of their variables a slot."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import Any

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DECLARATIONS = (ast.Global, ast.Nonlocal)


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes of one scope in the order of the source, less the targets of comprehensions."""
    for child in ast.iter_child_nodes(node):
        if not (isinstance(node, ast.comprehension) and child is node.target):
            yield child
            if not isinstance(child, (*FUNCTIONS, ast.ClassDef, ast.Lambda)):
                yield from own_nodes(child)


def bound_by(node: ast.AST) -> list[str]:
    """The names that this very node binds."""
    if isinstance(node, ast.Name):
        return [] if isinstance(node.ctx, ast.Load) else [node.id]
    if isinstance(node, ast.alias):
        return [] if node.name == "*" else [node.asname or node.name.partition(".")[0]]
    if isinstance(node, ast.arg):
        return [node.arg]
    # Functions, classes, handlers and patterns.
    name = getattr(node, "name", None) or getattr(node, "rest", None)
    return [name] if isinstance(name, str) else []


def names_in(*targets: ast.AST | None) -> list[str]:
    nodes = [node for target in targets if target for node in (target, *own_nodes(target))]
    return list(dict.fromkeys(name for node in nodes for name in bound_by(node)))


def called_name(node: ast.AST) -> str:
    """The last name of what is called or applied: `cache` for `functools.cache`."""
    node = node.func if isinstance(node, ast.Call) else node
    return node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")


def is_cache(decorator: ast.AST) -> bool:
    return called_name(decorator) in ("cache", "lru_cache")


class Scope:
    """A module or a function. Its slots are numbered across the program, and so are its lines."""

    def __init__(self, number: int, name: str, line: int, parent: Scope | None) -> None:
        self.number = number
        self.name = name
        self.line = line
        self.parent = parent
        self.lines_before: int = parent.lines_before if parent else line - 1
        self.slots: dict[str, int] = {}
        self.parameters: list[str] = []
        self.globals: set[str] = set()
        self.uses: dict[str, Scope] = {}  # A closure's variables.

    def owner_of(self, name: str) -> Scope | None:
        if name in self.slots:
            return self
        scope = self.parent
        while scope and scope.parent and name in self.globals:
            scope = scope.parent
        return scope.owner_of(name) if scope else None

    def given(self) -> list[str]:
        """The parameters that a call spells out."""
        return [name for name in self.parameters if name not in ("self", "cls")]

    def outline(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "line": self.line,
            "isModule": self.parent is None,
            "variables": list(self.slots),
            "parameters": len(self.parameters),
            "uses": [owner.slots[name] for name, owner in self.uses.items()],
        }


class Scopes(dict[ast.AST, Scope]):
    """By its node, the scope of each module and of each function that is stepped."""

    def add_module(self, tree: ast.Module, name: str, first_line: int) -> None:
        declared = [
            n for each in ast.walk(tree) if isinstance(each, ast.Global) for n in each.names
        ]
        names = [name for node in own_nodes(tree) for name in bound_by(node)]
        self._open(tree, Scope(len(self), name, first_line, None), names + declared)

    def _add_functions(self, node: ast.AST, parent: Scope) -> None:
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.FunctionDef):
                self._add_function(child, parent)
            elif not isinstance(child, (ast.AsyncFunctionDef, ast.expr)):
                self._add_functions(child, parent)

    def _add_function(self, node: ast.FunctionDef, parent: Scope) -> None:
        scope = Scope(len(self), node.name, parent.lines_before + node.lineno, parent)
        # Its decorators and defaults belong to the scope round it.
        inside = list(own_nodes(ast.Module(node.body, [])))
        scope.parameters = [
            a.arg for a in ast.iter_child_nodes(node.args) if isinstance(a, ast.arg)
        ]
        scope.globals = {n for each in inside if isinstance(each, ast.Global) for n in each.names}
        outer = {name for each in inside if isinstance(each, DECLARATIONS) for name in each.names}
        names = [name for each in inside for name in bound_by(each) if name not in outer]
        self._open(node, scope, scope.parameters + names)
        for name in (each.id for each in inside if isinstance(each, ast.Name)):
            owner = scope.owner_of(name)
            if owner and owner is not scope and owner.parent:
                scope.uses[name] = owner

    def _open(self, node: ast.AST, scope: Scope, names: list[str]) -> None:
        first = sum(len(other.slots) for other in self.values())
        scope.slots = {name: first + at for at, name in enumerate(dict.fromkeys(names))}
        self[node] = scope
        self._add_functions(node, scope)
