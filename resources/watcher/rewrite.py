"""Rewrites a program's syntax tree so that it logs each line, each assignment and each call.

What is added has names that begin with a dot, which no program can spell. Every added node takes
the place in the source of the one beside it, so errors keep their lines.
"""

from __future__ import annotations

import ast
import builtins
from collections.abc import Sequence
from typing import TypeVar

from . import wire
from .changes import CHANGERS, HARMLESS
from .lesson import is_saying
from .scopes import DECLARATIONS, FUNCTIONS, Scopes, bound_by, is_cache, names_in, own_nodes
from .values import UNSET

Node = TypeVar("Node", bound=ast.AST)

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
    ast.Div: "itruediv",
    ast.FloorDiv: "ifloordiv",
    ast.Mod: "imod",
}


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


def has_any(node: ast.AST, *kinds: type) -> bool:
    return any(isinstance(each, kinds) for each in ast.walk(node))


class Rewriter(ast.NodeTransformer):
    def __init__(self, tree: ast.Module, scopes: Scopes, has_arrays: bool) -> None:
        everything = list(ast.walk(tree))
        self.scopes = scopes
        self.scope = scopes[tree]
        self.has_arrays = has_arrays  # Then even `name += 1` may change an object.
        self.may_wait = False  # Whether the function is a generator.
        self.logs_names = True  # It is off in the body of a class, and in a lambda.
        self.loop: ast.stmt | None = None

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

    def line(self, node: ast.stmt | ast.excepthandler, kind: int | None = None) -> ast.stmt:
        kind = KINDS.get(type(node), wire.PLAIN) if kind is None else kind
        return do(node, "append", wire.step(wire.LINE, kind, self.line_of(node)))

    def line_of(self, node: ast.stmt | ast.excepthandler) -> int:
        return self.scope.lines_before + node.lineno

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
        if is_bare or isinstance(node, DECLARATIONS) or is_saying(node):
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
            mark = hook("append", wire.step(wire.LINE, wire.WHILE, self.line_of(node)))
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

    def resumed(self, sent: ast.expr) -> ast.expr:
        running = keep(".result", load(".running"))
        return hook("resume", self.scope.number, sent, hook("locals"), running)

    def woken(self, beside: ast.AST) -> list[ast.stmt]:
        """An exception that is thrown into a generator goes past the end of its `yield`."""
        is_waiting = ast.Compare(load(".result"), [ast.Is()], [load(".waiting")])
        waking = ast.If(is_waiting, [ast.Expr(self.resumed(ast.Constant(None)))], [])
        return [placed(waking, beside)] if self.may_wait and self.logs_names else []

    def visit_Try(self, node: ast.Try) -> ast.AST:
        self.generic_visit(node)
        node.finalbody[:0] = self.woken(node) if node.finalbody else []
        return node

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        self.generic_visit(node)
        names = bound_by(node)
        begin = [*self.woken(node), self.line(node, wire.EXCEPT), *self.sets(node, names)]
        node.body = begin + node.body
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
        outer = (self.scope, self.logs_names, self.loop, self.may_wait)
        inside = list(own_nodes(ast.Module(node.body, [])))
        scope = self.scopes[node]
        self.may_wait = any(isinstance(each, (ast.Yield, ast.YieldFrom)) for each in inside)
        self.scope, self.logs_names, self.loop = scope, True, None

        first, body = self.split(node)
        enter = hook("enter", scope.number)
        begin: list[ast.stmt] = [
            *(each for each in inside if isinstance(each, DECLARATIONS)),
            placed(ast.Assign([ast.Name(".result", ast.Store())], enter), node),
            *self.sets(node, scope.parameters),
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
        leave = [do(node.body[-1], "leave", scope.number, load(".result"))]
        if caches := [at for at, each in enumerate(node.decorator_list) if is_cache(each)]:
            node.decorator_list.insert(caches[0], placed(hook("cached", scope.number), node))
            given = [load(name) for name in scope.given()]
            key = given[0] if len(given) == 1 else ast.Tuple(given, ast.Load())
            begin.append(placed(ast.Expr(keep(".key", key)), node))
            leave.append(do(node, "remember", scope.number, load(".key"), load(".result")))
        node.body = [*first, *begin, placed(ast.Try(body, [], [], leave), node)]
        self.scope, self.logs_names, self.loop, self.may_wait = outer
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
        return placed(self.resumed(node), node)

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
            or (is_counting and operation != "imul" and not self.has_arrays)
        ):
            return node
        value = hook("in_place", load("." + operation), load(node.target.id), node.value)
        return placed(ast.Assign([node.target], value), node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        table = node.value
        is_read = isinstance(node.ctx, ast.Load) and not has_any(node.slice, ast.Slice, ast.Starred)
        # The row is then taken after the column is worked out, so that must have no effect.
        if (
            is_read
            and isinstance(table, ast.Subscript)
            and not has_any(table.slice, ast.Slice, ast.Starred)
            and not has_any(node.slice, ast.Call, ast.NamedExpr, ast.Yield)
        ):
            parts = map(self.visit, (table.value, table.slice, node.slice))
            return placed(hook("cell", *parts), node)
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = hook("items", node.value)
        elif is_read and (self.has_defaults or not isinstance(node.slice, ast.Constant)):
            return placed(hook("item", node.value, node.slice), node)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if len(node.ops) > 1 or not isinstance(node.ops[0], (ast.In, ast.NotIn)):
            return node
        found = placed(hook("seek", node.left, node.comparators[0]), node)
        return found if isinstance(node.ops[0], ast.In) else ast.UnaryOp(ast.Not(), found)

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
        elif getattr(function, "id", "") in ("locals", "vars") and self.scope.parent:
            return node if node.args else placed(hook("own_names", node), node)
        return node


def rewrite(tree: ast.Module, scopes: Scopes, has_arrays: bool) -> ast.Module:
    Rewriter(tree, scopes, has_arrays).visit(tree)
    return ast.fix_missing_locations(tree)
