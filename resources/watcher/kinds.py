"""Tells a size, a counter and a step from the numbers that may be a cell's."""

from __future__ import annotations

import ast

from .places import Place, Variable
from .scopes import Scope


def number_in(node: ast.AST) -> int | None:
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        number = number_in(node.operand)
        return number and -number
    return node.value if isinstance(node, ast.Constant) and type(node.value) is int else None


def is_imaginary(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and type(node.value) is complex


def lists_steps(node: ast.AST) -> bool:
    """Whether it is a literal with numbers on both sides of zero, as a list of directions is."""
    nodes = list(ast.walk(node))
    negative = sum(isinstance(each, ast.USub) for each in nodes)
    numbers = sum(isinstance(each, ast.Constant) and each.value in (0, 1, 2, 1j) for each in nodes)
    names = sum(isinstance(each, ast.Name) for each in nodes)
    return 0 < negative < numbers and names <= sum(isinstance(each, ast.Call) for each in nodes)


class Kinds:
    """What a first reading learns about variables, for a second to go by."""

    def __init__(self) -> None:
        self.bounds: set[Variable] = set()
        self.moving: set[Variable] = set()
        self.counters: set[Variable] = set()
        self.steps: set[Variable] = set()
        self.grown: set[Variable] = set()  # A search may well start from (0, -1).
        self.lists: set[Place] = set()
        self.dictionaries: set[Place] = set()
        self.fields: dict[str, list[str]] = {}  # By class, in the order of its constructor.
        self.constructors: dict[str, Scope] = {}

    def is_step(self, variable: Variable) -> bool:
        return variable in self.steps and variable not in self.grown

    def is_size(self, variable: Variable) -> bool:
        return variable in self.bounds and variable not in self.moving
