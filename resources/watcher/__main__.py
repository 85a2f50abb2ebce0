"""Runs one job, which a JSON file describes, and ends the process."""

from __future__ import annotations

import ast
import io
import json
import os
import reprlib
import signal
import sys
import threading
import types
from typing import Any, NoReturn

from . import faults, results, values, wire
from .depth import RecursionLimit


class Output(io.RawIOBase):
    """Makes what is written part of the step that writes it."""

    def __init__(self, *, is_error: bool) -> None:
        self.word = wire.about(wire.PRINT, int(is_error))

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        text = bytes(data).decode(errors="replace")
        wire.words.extend((self.word, values.text_word(text)))
        if len(wire.words) > wire.BATCH:
            wire.flush()
        return len(data)


def send(record: int, content: Any) -> None:
    wire.words.extend([record, *wire.letters(json.dumps(content))])
    wire.flush()


def finish(ending: dict[str, Any]) -> NoReturn:
    for stream in (sys.stdout, sys.__stdout__):
        if stream and not stream.closed:
            stream.flush()
    send(wire.END, ending)
    os._exit(0)


def limit_memory(most_bytes: int) -> None:
    if sys.platform == "linux":
        import resource

        most = resource.getrlimit(resource.RLIMIT_AS)[1]
        most = most_bytes if most == resource.RLIM_INFINITY else min(most, most_bytes)
        resource.setrlimit(resource.RLIMIT_AS, (most, most))


def takes(function: ast.stmt, count: int) -> bool:
    """Whether this defines a `solve` that can be given so many arguments."""
    if not isinstance(function, ast.FunctionDef) or function.name != "solve":
        return False
    most = len(function.args.posonlyargs) + len(function.args.args)
    return most - len(function.args.defaults) <= count and (
        count <= most or bool(function.args.vararg)
    )


def execute(code: types.CodeType, names: dict[str, Any]) -> None:
    exec(code, names)


class Run:
    def __init__(self, job: dict[str, Any]) -> None:
        self.text: str = job["program"]
        self.is_watched: bool = job["watched"]
        self.arguments: list[Any] = job["arguments"]
        self.recursion = RecursionLimit()
        self.spare = [bytes(30_000_000)]  # For saying that memory has run out.

    def fail(self, error: BaseException) -> NoReturn:
        self.spare.clear()
        wire.flush()
        ending = faults.describe(error, self.text)
        wire.words.clear()  # Describing it may have run the student's own __str__.
        finish(ending)

    def prepare(self, names: dict[str, Any]) -> types.CodeType:
        code: types.CodeType = compile(self.text, faults.SOURCE, "exec", dont_inherit=True)
        if not self.is_watched:
            return code
        # A test starts many plain runs, which these would only slow down.
        from .hooks import hooks_for
        from .rewrite import outline_of, rewrite

        tree = ast.parse(self.text)
        scopes = rewrite(tree)
        send(wire.OUTLINE, outline_of(scopes))
        names.update(hooks_for(scopes, self.recursion))
        outputs: list[Any] = [Output(is_error=False), Output(is_error=True)]
        sys.stdout, sys.stderr = (
            io.TextIOWrapper(each, "utf-8", "replace", "\n", write_through=True) for each in outputs
        )
        code = compile(tree, faults.SOURCE, "exec", dont_inherit=True)
        return code

    def run(self) -> dict[str, Any]:
        arguments = self.arguments
        body = ast.parse(self.text, faults.SOURCE).body
        is_called = any(takes(statement, len(arguments)) for statement in body)
        module = types.ModuleType(values.MODULES[is_called])
        module.__file__ = sys.argv[0] = "program.py"
        sys.modules[module.__name__] = module
        code = self.prepare(vars(module))
        self.recursion.calibrate(execute)
        if not self.is_watched:
            self.recursion.leave_no_spare()

        execute(code, vars(module))
        if not is_called:
            for thread in threading.enumerate():
                if thread is not threading.current_thread() and not thread.daemon:
                    thread.join()
            return {}
        call = {"solve": module.solve, "given": arguments}
        given = ", ".join(f"given[{index}]" for index in range(len(arguments)))
        execute(compile(f"result = solve({given})", "", "exec"), call)
        wire.flush()
        ending = {
            "returned": reprlib.repr(call["result"]),
            "result": results.as_json(call["result"]),
        }
        wire.words.clear()
        return ending


def main() -> NoReturn:
    with open(sys.argv.pop(), encoding="utf-8") as file:
        job = json.load(file, object_hook=results.read_tuple)
    wire.take_over_standard_error()
    run = Run(job)
    limit_memory(job["mostBytes"])
    signal.signal(signal.SIGTERM, lambda _, frame: finish({"line": faults.line_of(frame)}))
    threading.excepthook = lambda failed: run.fail(failed.exc_value or SystemError())
    try:
        ending = run.run()
    except SystemExit as leaving:
        if leaving.code not in (None, 0):
            run.fail(leaving)
        ending = {}
    except BaseException as error:
        run.fail(error)
    finish(ending)


main()
