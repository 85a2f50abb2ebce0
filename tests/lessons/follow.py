"""Runs listings' programs, and says which of the lines on show they run.

It reads a list of jobs on standard input, and prints a line of JSON for each. It knows nothing of
Gridstep: Python's own syntax tree tells it what a line is.
"""

import ast
import contextlib
import io
import json
import sys

LINES_WITH_VALUES = 400
set_limit = sys.setrecursionlimit
sys.setrecursionlimit = lambda limit: set_limit(limit + 8)  # For the frames of this file.


class Endless(Exception):
    pass


class Marker(ast.NodeTransformer):
    """Has each line on show call `ran` once it has run, or before it if control leaves it."""

    def __init__(self, tree, shown):
        self.shown = shown
        functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
        self.functions = {node.name for node in functions if node.lineno in shown} | {"look"}

    def call(self, node, own, answer="None", coming=()):
        names = sorted({each.id for each in ast.walk(own) if isinstance(each, ast.Name)})
        line = self.shown.index(node.lineno) + 1
        return ast.parse(f"ran({line}, {names}, {list(coming)}, {answer})").body[0]

    def is_shown(self, node):
        return getattr(node, "lineno", 0) in self.shown

    def generic_visit(self, node):
        if not self.is_shown(node) or not isinstance(node, ast.stmt):
            return super().generic_visit(node)
        if not hasattr(node, "body"):
            return self.statement(node)
        if node.body[0].lineno > node.lineno:
            super().generic_visit(node)
        if isinstance(node, ast.FunctionDef):
            node.body.insert(0, self.call(node, node.args))
        elif isinstance(node, ast.For):
            node.body.insert(0, self.call(node, ast.Tuple([node.target, node.iter])))
            node.orelse = [self.call(node, node.iter, "False")]
        elif isinstance(node.test, ast.Constant):
            node.body.insert(0, self.call(node, node.test))
        else:
            test = self.call(node, node.test, "bool(0)").value
            test.args[-1].args = [node.test]
            node.test = test
        return node

    def statement(self, node):
        called = {each.func.id for each in ast.walk(node)
                  if isinstance(each, ast.Call) and isinstance(each.func, ast.Name)}
        if called & self.functions:
            targets = getattr(node, "targets", [getattr(node, "target", None)])
            return [self.call(node, node, coming=[each.id for each in targets
                                                  if isinstance(each, ast.Name)]), node]
        leaves = isinstance(node, (ast.Return, ast.Break, ast.Continue))
        return [self.call(node, node), node] if leaves else [node, self.call(node, node)]


def text_of(value):
    """None for what is no number, cell or word."""
    if isinstance(value, tuple) and list(map(type, value)) == [int, int]:
        return f"({value[0]}, {value[1]})"
    return str(value) if value is None or type(value) in (int, float, str) else None


def follow(job):
    lines, values = [], []

    def ran(line, named, coming, answer):
        lines.append(f"{line}{ {None: '', True: 'y', False: 'n'}[answer] }")
        if len(lines) > job["mostLines"]:
            raise Endless
        if len(lines) <= LINES_WITH_VALUES:
            own = {name: value for name, value in sys._getframe(1).f_locals.items()
                   if text_of(value) is not None and name not in coming}
            values.append({"all": {name: text_of(value) for name, value in own.items()},
                           "named": [name for name in named if isinstance(
                               own.get(name), (int, float, tuple))]})
        return answer

    tree = ast.parse(job["program"])
    tree = ast.fix_missing_locations(Marker(tree, job["shown"]).visit(tree))
    names = {"ran": ran}
    exec(compile(ast.unparse(tree), "listing", "exec"), names)
    set_limit(1000)
    ending = {}
    with contextlib.suppress(Endless, RecursionError), contextlib.redirect_stdout(io.StringIO()):
        result = names["solve"](*job["arguments"])
        ending["result"] = str(result) if type(result) in (int, float) else result
    return {"lines": " ".join(lines), "values": values, **ending}


def with_tuples(fields):
    return tuple(fields["tuple"]) if "tuple" in fields else fields


for each in json.load(sys.stdin, object_hook=with_tuples):
    print(json.dumps(follow(each)))
