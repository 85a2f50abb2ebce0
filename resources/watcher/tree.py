"""Writes a program as the tree from which Gridstep works out which of its values are cells.

core/own/flow/tree.h says what each kind of node means.
"""

from __future__ import annotations

import ast
from collections.abc import Iterable
from itertools import count

from .library import Node, meaning_of
from .scopes import Scopes, called_name, is_cache, names_in

OPERATORS = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.FloorDiv: "/",
    ast.Mod: "%",
    ast.BitOr: "|",
    ast.BitAnd: "|",
}
MODULES = ("heapq", "copy", "collections", "random")
LARGEST_NUMBER = 1_000_000
MOST_UNPACKED = 4


def fields_of(names: Iterable[str]) -> list[Node]:
    return [["field", name] for name in names]


class Writer:
    def __init__(self, scopes: Scopes) -> None:
        self.scopes = scopes
        self.scope = next(iter(scopes.values()))
        self.defined = {scope.name for scope in scopes.values() if scope.parent}
        self.inner: dict[str, int] = {}  # The variables of comprehensions and lambdas.
        self.unslotted = count(-2, -1)

    def module(self, tree: ast.Module) -> Node:
        self.scope = self.scopes[tree]
        return self.block(tree.body)

    def block(self, body: Iterable[ast.AST]) -> Node:
        return ["block", *map(self.write, body)]

    def name(self, name: str) -> Node:
        owner = self.scope.owner_of(name)
        return ["name", name, self.inner.get(name, owner.slots[name] if owner else -1)]

    def bind(self, target: ast.AST) -> None:
        self.inner = {**self.inner, **{name: next(self.unslotted) for name in names_in(target)}}

    def write(self, node: ast.AST | None) -> Node:
        if method := getattr(self, "of_" + type(node).__name__, None):
            written: Node = method(node)
            return written
        return ["other", *self.parts(node)]

    def parts(self, node: ast.AST | None) -> list[Node]:
        parts = []
        for _, field in ast.iter_fields(node) if node else []:
            children = field if isinstance(field, list) else [field]
            if children and isinstance(children[0], ast.stmt):
                parts.append(self.block(children))
            else:
                parts += [self.write(each) for each in children if isinstance(each, ast.AST)]
        return [part for part in parts if part != ["other"]]

    # Statements.

    def of_Assign(self, node: ast.Assign) -> Node:
        call = node.value
        if isinstance(call, ast.Call) and called_name(call) == "namedtuple" and call.args[1:]:
            words = (getattr(each, "value", None) for each in ast.walk(call.args[1]))
            fields = " ".join(word for word in words if isinstance(word, str)).replace(",", " ")
            return ["class", called_name(node.targets[0]), *fields_of(fields.split())]
        return ["other", *(["=", self.write(each), self.write(call)] for each in node.targets)]

    def of_AnnAssign(self, node: ast.AnnAssign | ast.NamedExpr) -> Node:
        return ["=", self.write(node.target), self.write(node.value)]

    of_NamedExpr = of_AnnAssign

    def of_AugAssign(self, node: ast.AugAssign) -> Node:
        both = [self.write(node.target), self.write(node.value)]
        is_union = isinstance(node.op, ast.BitOr)
        return ["other", ["+=", both[0]], ["=", *both]] if is_union else ["+=", *both]

    def of_For(self, node: ast.For) -> Node:
        lines = [self.scope.lines_before + n for n in (node.lineno, node.end_lineno or node.lineno)]
        loop = ["for", *lines, self.write(node.target), self.write(node.iter)]
        return ["other", [*loop, self.block(node.body)], self.block(node.orelse)]

    def of_While(self, node: ast.While) -> Node:
        lines = [self.scope.lines_before + n for n in (node.lineno, node.end_lineno or node.lineno)]
        loop = ["loop", *lines, ["block"], self.write(node.test), ["block"], self.block(node.body)]
        return ["other", loop, self.block(node.orelse)]

    def parameters(self, function: ast.FunctionDef) -> Node:
        scope = self.scopes[function]
        return ["tuple", *(["name", name, scope.slots[name]] for name in scope.given())]

    def of_FunctionDef(self, node: ast.FunctionDef) -> Node:
        parameters = self.parameters(node)
        # A cache is looked up by the function's arguments.
        memories = [self.name(node.name), ["field", node.name]]
        is_cached = any(map(is_cache, node.decorator_list))
        looks = [["seek", memory, parameters] for memory in memories if is_cached]
        outer, self.scope = self.scope, self.scopes[node]
        body = self.block(node.body)
        self.scope = outer
        return ["function", node.name, parameters, ["other", *looks, body]]

    def of_AsyncFunctionDef(self, _: ast.AST) -> Node:
        """It is not stepped, and has no slots."""
        return ["other"]

    def of_ClassDef(self, node: ast.ClassDef) -> Node:
        typed = [called_name(each.target) for each in node.body if isinstance(each, ast.AnnAssign)]
        constructors = [
            ["function", node.name, self.parameters(each)]
            for each in node.body
            if isinstance(each, ast.FunctionDef) and each.name == "__init__"
        ]
        fields = ["class", node.name, *fields_of(typed)]
        return ["other", fields, self.block(node.body), *constructors]

    def of_Return(self, node: ast.Return | ast.YieldFrom) -> Node:
        return ["return", self.write(node.value)]

    of_YieldFrom = of_Return

    def of_Yield(self, node: ast.Yield) -> Node:
        return ["return", ["set", self.write(node.value)]]

    # Expressions.

    def of_Name(self, node: ast.Name) -> Node:
        return self.name(node.id)

    def of_Constant(self, node: ast.Constant) -> Node:
        if type(node.value) is int:
            return ["number", min(node.value, LARGEST_NUMBER)]
        return ["imaginary" if type(node.value) is complex else "other"]

    def of_UnaryOp(self, node: ast.UnaryOp) -> Node:
        operand = self.write(node.operand)
        if isinstance(node.op, ast.USub) and operand[0] == "number":
            return ["number", -operand[1]]
        # For a list of directions, -1j is as good as -1.
        return ["other", ["number", -1] if operand == ["imaginary"] else operand]

    def of_BinOp(self, node: ast.BinOp) -> Node:
        kind = OPERATORS.get(type(node.op), "other")
        return [kind, self.write(node.left), self.write(node.right)]

    def of_Compare(self, node: ast.Compare) -> Node:
        sides = [self.write(each) for each in (node.left, *node.comparators)]
        if isinstance(node.ops[0], (ast.In, ast.NotIn)):
            return ["seek", sides[1], sides[0], *sides[2:]]
        if isinstance(node.ops[0], (ast.Eq, ast.NotEq)):
            return ["==", *sides]
        return ["<" if len(sides) == 3 else "other", *sides]

    def of_IfExp(self, node: ast.IfExp) -> Node:
        return ["either", *map(self.write, (node.test, node.body, node.orelse))]

    def of_Attribute(self, node: ast.Attribute) -> Node:
        if node.attr in ("real", "imag"):
            return ["part", int(node.attr == "imag"), self.write(node.value)]
        return ["field", node.attr, self.write(node.value)]

    def of_Subscript(self, node: ast.Subscript) -> Node:
        return ["index", self.write(node.value), self.write(node.slice)]

    def of_Slice(self, node: ast.Slice) -> Node:
        return ["slice", *self.parts(node)]

    def of_Tuple(self, node: ast.Tuple | ast.List | ast.Set) -> Node:
        is_target = isinstance(getattr(node, "ctx", None), ast.Store)
        return ["tuple" if is_target else type(node).__name__.lower(), *map(self.write, node.elts)]

    of_List = of_Set = of_Tuple

    def of_Dict(self, node: ast.Dict) -> Node:
        return ["map", *(["tuple", *map(self.write, each)] for each in zip(node.keys, node.values))]

    def comprehension(self, loops: list[ast.comprehension], item: ast.expr) -> Node:
        if not loops:
            return self.write(item)
        outer, source = self.inner, self.write(loops[0].iter)
        self.bind(loops[0].target)
        target, tests = self.write(loops[0].target), ["other", *map(self.write, loops[0].ifs)]
        body = ["either", tests, self.comprehension(loops[1:], item)]
        self.inner = outer
        return ["for", target, source, body]

    def of_ListComp(self, node: ast.ListComp) -> Node:
        return ["list", self.comprehension(node.generators, node.elt)]

    def of_SetComp(self, node: ast.SetComp | ast.GeneratorExp) -> Node:
        return ["set", self.comprehension(node.generators, node.elt)]

    of_GeneratorExp = of_SetComp

    def of_DictComp(self, node: ast.DictComp) -> Node:
        entry = ast.Tuple([node.key, node.value], ast.Load())
        return ["map", self.comprehension(node.generators, entry)]

    def of_Lambda(self, node: ast.Lambda) -> Node:
        outer = self.inner
        self.bind(node.args)
        body = self.write(node.body)
        self.inner = outer
        return ["other", body]

    def of_Call(self, node: ast.Call) -> Node:
        name = called_name(node)
        given = [self.write(each) for each in node.args]
        named = [["named", each.arg or "", self.write(each.value)] for each in node.keywords]
        owner = node.func.value if isinstance(node.func, ast.Attribute) else None
        owners = [self.write(owner)] if owner and called_name(owner) not in MODULES else []
        meaning = meaning_of(name, owners, given, named)
        if meaning and name not in self.defined:
            return meaning
        if node.args and isinstance(node.args[-1], ast.Starred):
            given[-1:] = [["part", at, *given[-1][1:]] for at in range(MOST_UNPACKED)]
        call = ["call", name, *given, *named]
        # The program's own `pop` may well call a list's.
        return ["|", call, meaning or ["other", *owners]] if meaning or owners else call


def tree_of(modules: list[ast.Module], scopes: Scopes, has_arrays: bool) -> Node:
    writer = Writer(scopes)
    return ["block", ["arrays" if has_arrays else "other"], *map(writer.module, modules)]
