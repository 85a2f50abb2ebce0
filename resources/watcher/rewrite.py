"""Rewrites a program's syntax tree so that it logs each line, each assignment and each call.

What is added has names that begin with a dot, which no program can spell. Every added node takes
the place in the source of the one beside it, so errors keep their lines.
"""

from __future__ import annotations

import ast
import builtins
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from . import wire
from .changes import CHANGERS, HARMLESS
from .values import UNSET

Node = TypeVar("Node", bound=ast.AST)

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DECLARATIONS = (ast.Global, ast.Nonlocal)
KINDS: dict[type, int] = {
    ast.If: wire.IF,
    ast.For: wire.FOR,
    ast.Continue: wire.CONTINUE,
    ast.Break: wire.BREAK,
    ast.FunctionDef: wire.DEFINE,
    ast.ClassDef: wire.DEFINE,
    ast.Import: wire.IMPORT,
    ast.ImportFrom: wire.IMPORT,
    ast.Return: wire.GIVE,
    ast.Try: wire.TRY,
}
IN_PLACE: dict[type, str] = {
    ast.Add: "iadd",
    ast.Sub: "isub",
    ast.Mult: "imul",
    ast.BitOr: "ior",
    ast.BitAnd: "iand",
    ast.BitXor: "ixor",
}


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


@dataclass
class Scope:
    """The module or a function. Each of its variables has a slot, numbered across the program."""

    number: int
    name: str
    line: int
    parent: Scope | None
    slots: dict[str, int] = field(default_factory=dict)
    parameters: int = 0
    globals: set[str] = field(default_factory=set)
    uses: dict[str, Scope] = field(default_factory=dict)  # A closure's variables.

    def owner_of(self, name: str) -> Scope | None:
        if name in self.slots:
            return self
        scope = self.parent
        while scope and scope.parent and name in self.globals:
            scope = scope.parent
        return scope.owner_of(name) if scope else None


def outline_of(scopes: list[Scope]) -> list[dict[str, Any]]:
    return [
        {
            "name": scope.name,
            "line": scope.line,
            "variables": list(scope.slots),
            "parameters": scope.parameters,
            "uses": [owner.slots[name] for name, owner in scope.uses.items()],
        }
        for scope in scopes
    ]


def hook(name: str, *arguments: ast.expr | int) -> ast.expr:
    given = [ast.Constant(each) if isinstance(each, int) else each for each in arguments]
    return ast.Call(load("." + name), given, [])


def load(name: str) -> ast.expr:
    return ast.Name(name, ast.Load())


def placed(node: Node, beside: ast.AST) -> Node:
    return ast.copy_location(node, beside)


def do(beside: ast.AST, name: str, *arguments: ast.expr | int) -> ast.stmt:
    return placed(ast.Expr(hook(name, *arguments)), beside)


def keep(name: str, value: ast.expr) -> ast.expr:
    return ast.NamedExpr(ast.Name(name, ast.Store()), value)


class Rewriter(ast.NodeTransformer):
    def __init__(self, tree: ast.Module) -> None:
        everything = list(ast.walk(tree))
        self.scopes: list[Scope] = []
        self.scope: Scope = self.open_scope(list(own_nodes(tree)), None)
        self.logs_names = True  # It is off in the body of a class, and in a lambda.
        self.loop: ast.stmt | None = None
        for node in everything:
            for name in node.names if isinstance(node, ast.Global) else []:
                self.scope.slots.setdefault(name, len(self.scope.slots))

        defined = {node.name for node in everything if isinstance(node, (*FUNCTIONS, ast.ClassDef))}
        rebound = {
            name
            for node in everything
            if not isinstance(node, (*FUNCTIONS, ast.ClassDef))
            for name in bound_by(node)
        }
        # A call of one of these needs no watching.
        self.known = (defined | set(vars(builtins)) - {"setattr", "delattr"}) - rebound
        spelt = ast.dump(tree)
        self.has_defaults = "defaultdict" in spelt or "__missing__" in spelt

    def open_scope(self, nodes: list[ast.AST], function: ast.FunctionDef | None) -> Scope:
        scope = Scope(0, "", 1, None)
        if function:
            scope = Scope(len(self.scopes), function.name, function.lineno, self.scope)
        outer = {name for each in nodes if isinstance(each, DECLARATIONS) for name in each.names}
        scope.globals = {n for each in nodes if isinstance(each, ast.Global) for n in each.names}
        scope.parameters = sum(isinstance(each, ast.arg) for each in nodes)
        first = sum(len(other.slots) for other in self.scopes)
        for bound in (bound for each in nodes for bound in bound_by(each)):
            if bound not in outer or not function:
                scope.slots.setdefault(bound, first + len(scope.slots))
        for each in nodes:
            owner = scope.owner_of(each.id) if isinstance(each, ast.Name) else None
            if isinstance(each, ast.Name) and owner and owner is not scope and owner.parent:
                scope.uses[each.id] = owner
        self.scopes.append(scope)
        return scope

    def word_for(self, name: str) -> int | None:
        owner = self.scope.owner_of(name) if self.logs_names else None
        return wire.about(wire.SET, owner.slots[name]) if owner else None

    def sets(self, beside: ast.AST, names: Sequence[str], unset: bool = False) -> list[ast.stmt]:
        parts: list[ast.expr] = []
        for name in names:
            if (word := self.word_for(name)) is not None:
                parts += [
                    ast.Constant(word),
                    ast.Constant(UNSET) if unset else hook("word", load(name)),
                ]
        return [do(beside, "extend", ast.Tuple(parts, ast.Load()))] if parts else []

    @staticmethod
    def line(node: ast.stmt | ast.excepthandler, kind: int | None = None) -> ast.stmt:
        kind = KINDS.get(type(node), wire.PLAIN) if kind is None else kind
        return do(node, "append", wire.step(wire.LINE, kind, node.lineno))

    def block(self, body: list[ast.stmt]) -> list[ast.stmt]:
        return [each for statement in body for each in self.statement(statement)]

    def split(
        self, node: ast.Module | ast.FunctionDef | ast.ClassDef
    ) -> tuple[list[ast.stmt], list[ast.stmt]]:
        """A docstring and imports from the future must stay first."""
        count = 0 if ast.get_docstring(node) is None else 1
        while count < len(node.body) and getattr(node.body[count], "module", "") == "__future__":
            count += 1
        return node.body[:count], self.block(node.body[count:])

    def statement(self, node: ast.stmt) -> list[ast.stmt]:
        is_bare = isinstance(node, ast.AnnAssign) and node.value is None
        if isinstance(node, DECLARATIONS) and self.scope.parent and self.logs_names:
            return [placed(ast.Pass(), node)]  # It goes to the top, ahead of what is added there.
        if is_bare or isinstance(node, DECLARATIONS):
            return [node]
        if isinstance(node, (ast.For, ast.While)):
            return self.looping(node)
        before = [self.line(node)]
        if isinstance(node, ast.Continue) and isinstance(self.loop, ast.For):
            before.append(self.line(self.loop))
        names = []
        if isinstance(node, (ast.Assign, ast.Delete)):
            names = self.stored_in(*node.targets)
        elif isinstance(node, (ast.AugAssign, ast.AnnAssign)):
            names = self.stored_in(node.target)
        elif isinstance(node, (ast.Import, ast.ImportFrom)):
            names = names_in(node)
        elif isinstance(node, (*FUNCTIONS, ast.ClassDef)):
            names = [node.name]
        return [*before, self.visit(node), *self.sets(node, names, isinstance(node, ast.Delete))]

    def stored_in(self, *targets: ast.AST | None) -> list[str]:
        """The names that are assigned to, less those that := may or may not bind on the way."""
        walruses = {
            node.target.id
            for target in targets
            if target
            for node in ast.walk(target)
            if isinstance(node, ast.NamedExpr)
        }
        return [name for name in names_in(*targets) if name not in walruses]

    def looping(self, node: ast.For | ast.While) -> list[ast.stmt]:
        outer, self.loop = self.loop, node
        body = self.block(node.body)
        self.loop = outer
        node.orelse = [do(node, "append", wire.NO), *self.block(node.orelse)]
        is_due = ast.Compare(hook("len", load(".words")), [ast.Gt()], [ast.Constant(wire.BATCH)])
        begin = [
            do(node, "append", wire.YES),
            placed(ast.If(is_due, [do(node, "flush")], []), node),
        ]
        if isinstance(node, ast.While):
            mark = hook("append", wire.step(wire.LINE, wire.WHILE, node.lineno))
            node.test = placed(ast.BoolOp(ast.Or(), [mark, self.visit(node.test)]), node.test)
            node.body = begin + body
            return [node]
        names = self.stored_in(node.target)
        node.target, node.iter = self.visit(node.target), self.visit(node.iter)
        node.body = [*begin, *self.sets(node, names), *body, self.line(node)]
        return [self.line(node), node]

    def generic_visit(self, node: ast.AST) -> ast.AST:
        """Statements with blocks, such as try and with, and their parts."""
        blocks = {
            name: value
            for name, value in ast.iter_fields(node)
            if isinstance(value, list) and value and isinstance(value[0], ast.stmt)
        }
        bound: list[str] = []
        if isinstance(node, ast.With):
            bound = self.stored_in(*(item.optional_vars for item in node.items))
        elif hasattr(node, "pattern") and blocks:
            bound = names_in(node.pattern)
        for name in blocks:
            setattr(node, name, [])
        super().generic_visit(node)
        for name, body in blocks.items():
            setattr(
                node, name, self.sets(body[0], bound if name == "body" else []) + self.block(body)
            )
        return node

    def visit_Module(self, node: ast.Module) -> ast.AST:
        first, rest = self.split(node)
        node.body = first + rest
        return node

    def visit_If(self, node: ast.If) -> ast.AST:
        self.generic_visit(node)
        node.body.insert(0, do(node, "append", wire.YES))
        node.orelse.insert(0, do(node, "append", wire.NO))
        return node

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        self.generic_visit(node)
        names = bound_by(node)
        node.body = [self.line(node, wire.EXCEPT), *self.sets(node, names), *node.body]
        node.body += self.sets(node, names, unset=True)
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        logged, self.logs_names = self.logs_names, False
        first, rest = self.split(node)
        node.body = first + rest
        self.logs_names = logged
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        logged, self.logs_names = self.logs_names, False
        node.body = self.visit(node.body)
        self.logs_names = logged
        return node

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.AST:
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        outer = (self.scope, self.logs_names, self.loop)
        # Its decorators and defaults belong to the scope round it.
        nodes = [each for each in ast.iter_child_nodes(node.args) if isinstance(each, ast.arg)]
        inside = list(own_nodes(ast.Module(node.body, [])))
        scope = self.open_scope([*nodes, *inside], node)
        self.scope, self.logs_names, self.loop = scope, True, None

        first, body = self.split(node)
        enter = hook("enter", scope.number)
        begin: list[ast.stmt] = [
            *(each for each in inside if isinstance(each, DECLARATIONS)),
            placed(ast.Assign([ast.Name(".result", ast.Store())], enter), node),
            *self.sets(node, list(scope.slots)[: scope.parameters]),
        ]
        for name, owner in scope.uses.items():
            # A closure that has outlived its maker brings its own variables.
            is_over = ast.UnaryOp(
                ast.Not(), ast.Subscript(load(".active"), ast.Constant(owner.number), ast.Load())
            )
            handler = ast.ExceptHandler(load(".NameError"), None, [ast.Pass()])
            begin.append(
                placed(
                    ast.If(is_over, [ast.Try(self.sets(node, [name]), [handler], [], [])], []), node
                )
            )
        body.append(placed(ast.Expr(keep(".result", ast.Constant(None))), node.body[-1]))
        leave = do(node.body[-1], "leave", scope.number, load(".result"))
        node.body = [*first, *begin, placed(ast.Try(body, [], [], [leave]), node)]
        self.scope, self.logs_names, self.loop = outer
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        node.value = keep(".result", self.visit(node.value) if node.value else ast.Constant(None))
        return node

    def visit_Yield(self, node: ast.Yield | ast.YieldFrom) -> ast.AST:
        """A generator is off the call stack while it waits, and its `.result` says so."""
        if not self.logs_names:
            return node
        how = wire.YIELDS if isinstance(node, ast.Yield) else wire.DELEGATES
        value = self.visit(node.value) if node.value else ast.Constant(None)
        node.value = hook(
            "suspend", self.scope.number, how, value, keep(".result", load(".waiting"))
        )
        running = keep(".result", load(".running"))
        return placed(hook("resume", self.scope.number, node, hook("locals"), running), node)

    visit_YieldFrom = visit_Yield  # noqa: N815

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.AST:
        node.value = self.visit(node.value)
        if (word := self.word_for(node.target.id)) is not None:
            node.value = hook("named", word, node.value)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        is_counting = isinstance(node.value, ast.Constant) and type(node.value.value) is int
        operation = IN_PLACE.get(type(node.op))
        if (
            not isinstance(node.target, ast.Name)
            or not operation
            or (is_counting and operation != "imul")
        ):
            return node
        value = hook("in_place", load("." + operation), load(node.target.id), node.value)
        return placed(ast.Assign([node.target], value), node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = hook("items", node.value)
        elif self.has_defaults:
            node.value = hook("defaults", node.value)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = hook("attributes", node.value)
            return node
        # It may be called later, or by other code: `map(seen.add, cells)`.
        return placed(hook("method", node), node) if node.attr in CHANGERS else node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        node.target = self.visit(node.target)
        node.value = node.value and self.visit(node.value)
        return node

    def visit_MatchValue(self, node: ast.AST) -> ast.AST:
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        function, node.func = node.func, ast.Constant(None)
        self.generic_visit(node)
        if isinstance(function, ast.Attribute):
            is_known = function.attr in HARMLESS
            node.func = self.generic_visit(function)  # type: ignore[assignment]
        else:
            is_known = isinstance(function, ast.Name) and function.id in self.known
            node.func = self.visit(function)
        if not is_known:
            node.func = hook("watched", node.func)
        return node


def rewrite(tree: ast.Module) -> list[Scope]:
    rewriter = Rewriter(tree)
    ast.fix_missing_locations(rewriter.visit(tree))
    return rewriter.scopes
