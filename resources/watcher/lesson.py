"""What a teacher's lesson file needs besides any program's watching: its sentences and inputs."""

from __future__ import annotations

import ast
import builtins
import json
import random
import string
from collections.abc import Iterator
from typing import Any, Callable, NamedTuple, NoReturn

from . import results, wire
from .scopes import FUNCTIONS, bound_by, own_nodes

Block = list[ast.stmt]


class Sentence(NamedTuple):
    text: str
    line: int  # Its own, which may be below its statement's.


class Mistake(Exception):
    """Something is wrong with a sentence, on this line."""

    def __init__(self, why: str, line: int) -> None:
        super().__init__(why)
        self.line = line


def _blocks(node: ast.AST) -> Iterator[Block]:
    """Those directly under a statement, in the order of the source."""
    for _, value in ast.iter_fields(node):
        for first in value[:1] if isinstance(value, list) else ():
            if isinstance(first, ast.stmt):
                yield value
            elif hasattr(first, "body") and not isinstance(first, ast.expr):
                yield from (clause.body for clause in value)


def _text_of(sentence: Sentence, known: set[str]) -> ast.expr:
    """The sentence as the f-string that it stands for."""
    line = sentence.line
    parts: list[ast.expr] = []
    try:
        for words, field, layout, conversion in string.Formatter().parse(sentence.text):
            parts.append(ast.Constant(words))
            if field is not None:
                value = ast.parse(field.strip(), mode="eval").body
                spec = ast.JoinedStr([ast.Constant(layout)]) if layout else None
                parts.append(ast.FormattedValue(value, ord("r") if conversion == "r" else -1, spec))
    except (SyntaxError, ValueError):
        raise Mistake(
            "the braces in this sentence should hold a variable, as in {count}; "
            "for a brace itself, write {{ or }}",
            line,
        ) from None
    nodes = list(ast.walk(ast.JoinedStr(parts)))
    known = known.union(*map(bound_by, nodes))
    for node in nodes:
        if isinstance(node, ast.Name) and node.id not in known:
            why = f"the sentence names {{{node.id}}}, but there is no such variable here"
            raise Mistake(why, line)
    return ast.JoinedStr(parts)


def _saying(sentence: Sentence, line: int, kind: int, known: set[str]) -> ast.stmt:
    made = ast.Lambda(ast.arguments([], [], None, [], [], None, []), _text_of(sentence, known))
    step = wire.step(wire.LINE, kind, line)
    given: list[ast.expr] = [ast.Constant(sentence.line), ast.Constant(step), made]
    statement = ast.Expr(ast.Call(ast.Name(".say", ast.Load()), given, []))
    for node in ast.walk(statement):
        vars(node).update(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)
    return statement


def is_saying(node: ast.stmt) -> bool:
    return getattr(getattr(getattr(node, "value", None), "func", None), "id", "") == ".say"


def _add(node: ast.AST, sentence: Sentence, line: int, known: set[str]) -> None:
    """Puts a sentence after the statement on a line, or first in the block that the line opens."""
    if isinstance(node, (*FUNCTIONS, ast.Module)):
        known = known.union(*map(bound_by, own_nodes(node)))
    for block in _blocks(node):
        if line < block[0].lineno and not isinstance(node, ast.Module):
            has_docstring = isinstance(node, FUNCTIONS) and ast.get_docstring(node) is not None
            kind = wire.SAID_YES if isinstance(node, (ast.If, ast.While)) else wire.SAID
            kind = kind if block is getattr(node, "body", None) else wire.SAID
            block.insert(has_docstring, _saying(sentence, line, kind, known))
            return
        for at, statement in reversed(list(enumerate(block))):
            if is_saying(statement) or not statement.lineno <= line <= (statement.end_lineno or 0):
                continue
            if any(_blocks(statement)):
                _add(statement, sentence, line, known)
                return
            saying = _saying(sentence, line, wire.SAID, known)
            if isinstance(statement, ast.Return) and statement.value:
                kept = ast.Assign([ast.Name(".value", ast.Store())], statement.value)
                statement.value = ast.Name(".value", ast.Load())
                block[at:at] = [ast.copy_location(kept, statement), saying]
            else:
                leaves = isinstance(statement, (ast.Return, ast.Break, ast.Continue, ast.Raise))
                block.insert(at if leaves else at + 1, saying)
            return


def add_sentences(tree: ast.Module, sentences: dict[str, Any]) -> None:
    known = set(vars(builtins))
    for node in ast.walk(tree):
        known.update(node.names if isinstance(node, ast.Global) else ())
    for line in sorted(map(int, sentences)):
        _add(tree, Sentence(*sentences[str(line)]), line, known)


def sayer(stop: Callable[[dict[str, Any]], NoReturn]) -> Callable[..., None]:
    def say(line: int, step: int, text: Callable[[], str]) -> None:
        try:
            said = text()[:400]
        except RecursionError:
            raise
        except Exception as error:
            why = f"the sentence cannot be filled in here: {error}"
            if isinstance(error, NameError):
                why = "the sentence names a variable that has no value yet"
            stop({"error": why, "line": line, "isSyntax": True})
        wire.words.extend((step, wire.SAY, *wire.letters(said)))

    return say


def answer_of(result: Any) -> str:
    """One line, which is the same for results that are equal."""
    result = results.plainly(result)
    if isinstance(result, (set, frozenset)):
        result = sorted(result, key=lambda item: (type(item).__name__, item))
    if isinstance(result, float) and result.is_integer():
        result = int(result)
    return " ".join(str(result).split())


def only_prints(tree: ast.Module, name: str) -> bool:
    """Such a method's answer is the last line that it prints."""
    return not any(
        isinstance(node, ast.Return) and node.value
        for method in tree.body
        if isinstance(method, ast.FunctionDef) and method.name == name
        for node in own_nodes(method)
    )


def inputs_from(generate: Callable[..., Any], draws: list[list[int]]) -> str:
    """An input for each seed and size, as JSON. A size that it cannot make is left out."""
    texts: list[str] = []
    failure = None
    for seed, size in draws:
        random.seed(seed)  # It may use the module, and not its parameter.
        try:
            made = generate(random, size)
            texts.append(made if isinstance(made, str) else "\n".join(map("".join, made)))
        except Exception as error:
            failure = error
    if failure and 2 * len(texts) < len(draws):
        raise failure
    return json.dumps(texts)
