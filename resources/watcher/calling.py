"""Works out how a program expects to be run: as a script, by its `solve`, or by a given call."""

from __future__ import annotations

import ast
import builtins
import importlib
from typing import Any, NamedTuple

from .scopes import bound_by, called_name

# What an online judge has imported already, by name or with all that it holds.
JUDGES_MODULES = """typing collections heapq functools itertools bisect math string operator random
    copy re sys""".split()


class Refused(Exception):
    """The call cannot be made, and this says why."""


class Call(NamedTuple):
    name: str
    arguments: list[Any]
    named: dict[str, Any]
    owner: str = ""  # The class, for a method.


def _reached(statements: list[ast.stmt], tree: ast.Module) -> list[ast.AST]:
    """All that these statements may run, with the functions that they name."""
    defined = {each.name: each for each in tree.body if isinstance(each, ast.FunctionDef)}
    nodes: list[ast.AST] = [
        node
        for each in statements
        if not isinstance(each, (ast.FunctionDef, ast.ClassDef))
        for node in ast.walk(each)
    ]
    for node in nodes:
        if isinstance(node, ast.Name) and node.id in defined:
            nodes += ast.walk(defined.pop(node.id))
    return nodes


def _reads(nodes: list[ast.AST]) -> bool:
    calls = {called_name(node) for node in nodes if isinstance(node, ast.Call)}
    return bool(calls & {"input", "read", "readline", "readlines", "read_text"}) or any(
        isinstance(node, (ast.For, ast.comprehension))
        and called_name(node.iter) in ("stdin", "open")
        for node in nodes
    )


def _is_helper(solve: ast.FunctionDef, tree: ast.Module, unguarded: list[ast.stmt]) -> bool:
    """Whether it gives nothing back, calls itself, or leans on what only the script sets up."""
    nodes = _reached(solve.body, tree)
    ready = {name for node in (*unguarded, *_reached(unguarded, tree)) for name in bound_by(node)}
    ready |= {name for node in (*ast.walk(solve), *nodes) for name in bound_by(node)}
    late = {name for node in ast.walk(tree) for name in bound_by(node)} - ready | {solve.name}
    return not any(isinstance(node, ast.Return) and node.value for node in nodes) or any(
        isinstance(node, ast.Name) and node.id in late for node in nodes
    )


def call_of_solve(tree: ast.Module, arguments: list[Any]) -> Call | None:
    """None if there is no `solve` for these arguments, or it is a helper in a whole program."""
    unguarded = [
        each
        for each in tree.body
        if not (isinstance(each, ast.If) and "__name__" in ast.dump(each.test))
    ]
    for solve in tree.body:
        if isinstance(solve, ast.FunctionDef) and solve.name == "solve":
            most = len(solve.args.posonlyargs) + len(solve.args.args)
            fits = most - len(solve.args.defaults) <= len(arguments) <= most or solve.args.vararg
            is_script = _reads(_reached(unguarded, tree)) or (
                _reads(_reached(tree.body, tree)) and _is_helper(solve, tree, unguarded)
            )
            if fits and not is_script:
                return Call("solve", arguments, {})
    return None


class _FromJson(ast.NodeTransformer):
    def visit_Name(self, node: ast.Name) -> ast.AST:
        words = {"true": True, "false": False, "null": None}
        return ast.Constant(words[node.id]) if node.id in words else node


def call_in(text: str, tree: ast.Module) -> Call:
    """Reads `name(arguments)`, and finds the function or the method of that name."""
    try:
        node = ast.parse(text.strip(), mode="eval").body
        if not isinstance(node, ast.Call):
            raise Refused("a call is written as name(arguments)")
        arguments = [ast.literal_eval(_FromJson().visit(each)) for each in node.args]
        named = {str(k.arg): ast.literal_eval(_FromJson().visit(k.value)) for k in node.keywords}
    except SyntaxError as error:
        raise Refused(f"the call cannot be read at character {error.offset}: {error.msg}") from None
    except (ValueError, TypeError):
        raise Refused("a call's arguments must be JSON, or Python's literals") from None
    homes = {"": tree.body, **{c.name: c.body for c in tree.body if isinstance(c, ast.ClassDef)}}
    owners = {
        each.name: owner
        for owner, body in reversed(homes.items())
        for each in body
        if isinstance(each, ast.FunctionDef) and not each.name.startswith("_")
    }
    name = called_name(node)
    if name not in owners:
        raise Refused(f"it has no function {name}; it has {', '.join(sorted(owners)) or 'none'}")
    return Call(name, arguments, named, owners[name])


def judges_names(tree: ast.Module) -> dict[str, Any]:
    """The usual meanings of the names that a program uses and never defines."""
    nodes = list(ast.walk(tree))
    wanted = {node.id for node in nodes if isinstance(node, ast.Name)} - set(vars(builtins))
    wanted -= {name for node in nodes for name in bound_by(node)}
    found = {name: importlib.import_module(name) for name in wanted.intersection(JUDGES_MODULES)}
    # These are in typing too, where they are only for annotations.
    for name in wanted & {"Counter", "OrderedDict", "ChainMap"}:
        found[name] = getattr(importlib.import_module("collections"), name)
    for home in JUDGES_MODULES:
        for name in wanted - set(found):
            if hasattr(importlib.import_module(home), name):
                found[name] = getattr(importlib.import_module(home), name)
    # `bisect` and `copy` are each a module and a function.
    for name in {called_name(node) for node in nodes if isinstance(node, ast.Call)} & set(found):
        is_called = any(
            isinstance(n, ast.Call) and getattr(n.func, "id", "") == name for n in nodes
        )
        if is_called and name in JUDGES_MODULES:
            found[name] = getattr(found[name], name, found[name])
    return found
