"""Runs a program under sys.settrace, and writes each line that it ran, with the variables then."""

import ast
import json
import sys
from collections import deque


def text(value, inside=()):
    """As Gridstep writes it, or None for what it does not write out."""
    kind = type(value)
    if value is None or kind in (bool, int, float, str):
        return repr(value)
    if any(value is outer for outer in inside):
        return "…"
    if isinstance(value, dict):
        parts = [text(part, (*inside, value)) for pair in value.items() for part in pair]
    elif kind in (list, tuple, set, deque):
        parts = [text(part, (*inside, value)) for part in value]
    elif kind.__module__ == "__main__" and not isinstance(value, tuple):
        parts = [text(part, (*inside, value)) for part in vars(value).values()]
    else:
        return None
    if None in parts:
        return None
    if isinstance(value, dict):
        body = "{" + ", ".join(f"{a}: {b}" for a, b in zip(parts[::2], parts[1::2])) + "}"
        return body if kind is dict else f"{kind.__name__}({body})"
    if kind.__module__ == "__main__":
        return f"{kind.__name__}({', '.join(f'{a}={b}' for a, b in zip(vars(value), parts))})"
    body = ", ".join(parts) + ("," if kind is tuple and len(parts) == 1 else "")
    if kind is set:
        return "{" + body + "}" if parts else "set()"
    return {list: "[%s]", tuple: "(%s)", deque: "deque([%s])"}[kind] % body


def main(path, output):
    source = open(path, encoding="utf-8").read()
    # Gridstep steps by statements, so each line is counted to the one that it is part of.
    starts, comprehended, inlined = {}, set(), set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, (ast.stmt, ast.ExceptHandler)):
            for line in range(node.lineno, node.end_lineno + 1):
                starts[line] = node.lineno
        if isinstance(node, ast.comprehension):
            comprehended |= {n.id for n in ast.walk(node.target) if isinstance(n, ast.Name)}
            inlined.add(starts[node.target.lineno])
    steps, reached = [], {}

    def watch(frame, event, _):
        name = frame.f_code.co_name
        if frame.f_code.co_filename != path or (name.startswith("<") and name != "<module>"):
            return None
        line = starts.get(frame.f_lineno)
        if event != "line" or not line:
            return watch
        # From Python 3.12 on, each turn of a comprehension reports its statement's line again.
        is_turn = line in inlined and reached.get(frame) == line
        reached[frame] = line
        if not is_turn and (not steps or steps[-1]["line"] != line):
            is_class = name != "<module>" and not frame.f_code.co_flags & 1
            shown = {
                name: text(value)
                for name, value in frame.f_locals.items()
                if not is_class and not name.startswith("__") and name not in comprehended
            }
            steps.append({"line": line, "variables": {n: t for n, t in shown.items() if t}})
        return watch

    code = compile(source, path, "exec")
    sys.settrace(watch)
    try:
        exec(code, {"__name__": "__main__"})
    finally:
        sys.settrace(None)
        json.dump(steps, open(output, "w"))


main(*sys.argv[1:])
