"""Says where a program failed."""

from __future__ import annotations

import ast
from types import FrameType
from typing import Any

# By path, each of the program's texts, and how many lines of the listing come before it.
SOURCES: dict[str, tuple[str, int]] = {}

# An index made only of these can be worked out again with no effect.
_HARMLESS = (
    ast.Name,
    ast.Constant,
    ast.BinOp,
    ast.UnaryOp,
    ast.Subscript,
    ast.Attribute,
    ast.operator,
    ast.unaryop,
    ast.expr_context,
)


def line_of(frame: FrameType | None) -> int:
    """The line at which the program's innermost frame stands."""
    while frame and frame.f_code.co_filename not in SOURCES:
        frame = frame.f_back
    return (frame.f_lineno or 0) + SOURCES[frame.f_code.co_filename][1] if frame else 0


def describe(error: BaseException) -> dict[str, Any]:
    import traceback

    name = type(error).__name__
    if isinstance(error, SyntaxError) and error.filename in (*SOURCES, None):
        before = SOURCES[error.filename][1] if error.filename else 0
        place = {"line": before + (error.lineno or 1), "column": error.offset or 0}
        return {"error": f"{name}: {error.msg}", "isSyntax": True, **place}
    frames = list(traceback.walk_tb(error.__traceback__))
    # The watcher refuses a call from inside it, where Python would have refused to begin it.
    if isinstance(error, RecursionError) and frames and frames[-1][0].f_code.co_name == "enter":
        del frames[-2:]
    own = [(frame, line) for frame, line in frames if frame.f_code.co_filename in SOURCES]
    text, before = SOURCES[own[-1][0].f_code.co_filename] if own else ("", 0)
    message = str(error)[:300]
    found: dict[str, Any] = {
        "error": f"{name}: {message}" if message else name,
        "line": before + own[-1][1] if own else 0,
    }
    if isinstance(error, IndexError) and own:
        found["index"] = _index_off_grid(*own[-1], text)
    return found


def _index_off_grid(frame: FrameType, line: int, text: str) -> list[int] | None:
    """The row and the column of the first `grid[row][column]` on a line that is out of range."""

    def value_of(node: ast.expr) -> Any:
        return eval(
            compile(ast.Expression(node), "", "eval"), {**frame.f_globals, **frame.f_locals}
        )

    for node in ast.walk(ast.parse(text)):
        if (
            isinstance(node, ast.Subscript)
            and isinstance(node.value, ast.Subscript)
            and node.lineno <= line <= (node.end_lineno or line)
            and all(isinstance(part, _HARMLESS) for part in ast.walk(node))
        ):
            try:
                grid, row, col = map(value_of, (node.value.value, node.value.slice, node.slice))
                if not (-len(grid) <= row < len(grid) and -len(grid[row]) <= col < len(grid[row])):
                    return [int(row), int(col)]
            except (NameError, TypeError, LookupError, AttributeError, ArithmeticError):
                continue
    return None
