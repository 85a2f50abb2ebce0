"""Runs one job, which JSON files describe. The process then ends as the program's own would."""

from __future__ import annotations

import ast
import atexit
import json
import os
import reprlib
import signal
import sys
import threading
import types
from typing import Any, NoReturn

from . import calling, faults, files, output, results, values, wire
from .depth import RecursionLimit

LONGEST_RESULT = 1_000_000


def send(record: int, content: Any) -> None:
    wire.words.extend([record, *wire.letters(json.dumps(content))])
    wire.flush()


def refuse_the_absurd(most_bytes: int) -> None:
    """Gridstep stops a program for the memory that it uses. But one line can ask for so much that
    it would be killed there with its last steps unsent, and this makes that a MemoryError."""
    if sys.platform == "linux":
        import resource

        hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
        most = 4 * most_bytes if hard == resource.RLIM_INFINITY else min(hard, 4 * most_bytes)
        resource.setrlimit(resource.RLIMIT_DATA, (most, hard))


def execute(code: types.CodeType, names: dict[str, Any]) -> None:
    exec(code, names)


class Run:
    def __init__(self, job: dict[str, Any]) -> None:
        self.job = job
        self.lesson: dict[str, Any] = job["lesson"]
        self.main, *others = job["files"]
        self.others: dict[str, Any] = {each["module"]: each for each in others}
        self.recursion = RecursionLimit()
        self.hooks: dict[str, Any] = {}
        self.ending: dict[str, Any] = {}
        values.MODULES.update(self.others)
        for each in job["files"]:
            faults.SOURCES[each["path"]] = (each["text"], each["firstLine"] - 1)
        self.data = files.DataFiles(job["input"], job["folder"], os.path.dirname(self.main["path"]))

    def end(self) -> None:
        send(wire.END, {**self.ending, "replaced": self.data.replaced})
        wire.close()

    def stop(self, ending: dict[str, Any]) -> NoReturn:
        self.ending.update(ending)
        self.end()
        try:
            output.flush()
        finally:
            os._exit(0)

    def fail(self, error: BaseException) -> NoReturn:
        wire.flush()
        with wire.unheard():  # Describing it may run the student's own __str__.
            ending = faults.describe(error)
        self.stop(ending)

    def fail_in_thread(self, failed: threading.ExceptHookArgs) -> None:
        if failed.exc_value and not isinstance(failed.exc_value, SystemExit):
            self.fail(failed.exc_value)

    @staticmethod
    def compiled(file: dict[str, Any], source: Any) -> types.CodeType:
        code: types.CodeType = compile(source, file["path"], "exec", dont_inherit=True)
        return code

    def add_sentences(self, tree: ast.Module) -> None:
        if self.lesson:
            from . import lesson

            try:
                lesson.add_sentences(tree, self.lesson["sentences"])
            except lesson.Mistake as mistake:
                self.stop({"error": str(mistake), "line": mistake.line, "isSyntax": True})
            self.hooks[".say"] = lesson.sayer(self.stop)

    def watch(self) -> None:
        # A test starts many plain runs, which these would only slow down.
        from .hooks import hooks_for
        from .rewrite import rewrite
        from .scopes import Scopes
        from .tree import tree_of

        refuse_the_absurd(self.job["mostBytes"])
        everything = self.job["files"]
        trees = [ast.parse(each["text"], each["path"]) for each in everything]
        scopes = Scopes()
        for file, tree in zip(everything, trees):
            scopes.add_module(tree, file["module"], file["firstLine"])
        has_arrays = any("numpy" in each["text"] for each in everything)
        try:
            whole = tree_of(trees, scopes, has_arrays)
            self.add_sentences(trees[0])
            codes = [
                self.compiled(f, rewrite(t, scopes, has_arrays)) for f, t in zip(everything, trees)
            ]
        except (SyntaxError, RecursionError) as error:
            self.ending["unwatched"] = str(getattr(error, "msg", error))
            return
        for file, code in zip(everything, codes):
            file["code"] = code
        functions = [scope.outline() for scope in scopes.values()]
        send(wire.OUTLINE, {"functions": functions, "tree": whole})
        self.hooks.update(hooks_for(list(scopes.values()), self.recursion))
        output.watch()

    def run_module(self, module: types.ModuleType) -> None:
        vars(module).update(self.hooks)
        execute(self.others[module.__name__]["code"], vars(module))

    def call_for(self, tree: ast.Module) -> calling.Call | None:
        if self.job["call"]:
            return calling.call_in(self.job["call"], tree)
        arguments = self.job["arguments"]
        return None if arguments is None else calling.call_of_solve(tree, arguments)

    def run(self) -> None:
        job = self.job
        for file in list(job["files"]):
            try:
                file["code"] = self.compiled(file, file["text"])
            except SyntaxError:
                if file is self.main:
                    raise
                # It is met again, on its line, if the program does come to import it.
                job["files"].remove(self.others.pop(file["module"]))
        tree = ast.parse(self.main["text"])
        call = self.call_for(tree)
        module = types.ModuleType("program" if call or self.lesson else "__main__")
        module.__file__ = self.main["path"]
        sys.modules["__main__"] = sys.modules[module.__name__] = module
        given = files.arguments_for(self.main["text"], job["input"]) if job["input"] else []
        sys.argv[:] = [self.main["path"], *given]
        stepped = {name: file["path"] for name, file in self.others.items()}
        sys.meta_path.append(files.Modules(stepped, self.run_module, job["folder"]))
        if job["call"] or any(getattr(each, "name", "") == "Solution" for each in tree.body):
            vars(module).update(calling.judges_names(tree))
        if job["watched"]:
            self.watch()
        else:
            self.add_sentences(tree)  # It is only to find their mistakes.
        vars(module).update(self.hooks)
        self.recursion.calibrate(execute)
        if ".enter" not in self.hooks:
            self.recursion.leave_no_spare()
        execute(self.main["code"], vars(module))
        if self.lesson:
            self.teach(module, tree)
        elif call:
            self.answer(self.make(call, module))

    def teach(self, module: types.ModuleType, tree: ast.Module) -> None:
        from . import lesson

        name = self.lesson["name"]
        if draws := self.lesson["draws"]:
            self.ending["returned"] = lesson.inputs_from(getattr(module, name), draws)
        else:
            call = calling.Call(name, [self.lesson["rows"]], self.lesson["options"])
            result = self.make(call, module)
            if not lesson.only_prints(tree, name):
                with wire.unheard():
                    self.ending["returned"] = lesson.answer_of(result)[:LONGEST_RESULT]
        self.end()

    @staticmethod
    def make(call: calling.Call, module: types.ModuleType) -> Any:
        names: dict[str, Any] = {"module": module, "given": call.arguments, "named": call.named}
        given = [f"given[{index}]" for index in range(len(call.arguments))]
        given += [f"{name}=named[{name!r}]" for name in call.named]
        owner = f"module.{call.owner}()" if call.owner else "module"
        execute(compile(f"result = {owner}.{call.name}({', '.join(given)})", "", "exec"), names)
        return names["result"]

    def answer(self, result: Any) -> None:
        with wire.unheard():
            result = results.plainly(result)
            self.ending["returned"] = (
                str(result)[:LONGEST_RESULT] if self.job["isText"] else reprlib.repr(result)
            )
            self.ending["result"] = results.as_json(result)
        self.end()


def leave_children_alone() -> None:
    """A child is not watched, and ends when it is told to. Python would drop a signal that came
    before the child was rid of our handler, so that is held back until then."""
    thread = threading.local()

    def hold() -> None:
        thread.mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGTERM})

    def release() -> None:
        signal.pthread_sigmask(signal.SIG_SETMASK, thread.mask)

    def in_child() -> None:
        wire.close()
        if getattr(signal.getsignal(signal.SIGTERM), "__module__", "") == __name__:
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
        release()

    os.register_at_fork(before=hold, after_in_parent=release, after_in_child=in_child)


def main() -> None:
    job = {"input": os.environ.pop("GRIDSTEP_INPUT", "")}
    for path in (sys.argv.pop(), os.environ.pop("GRIDSTEP_CALL")):
        with open(path, encoding="utf-8") as file:
            job.update(json.load(file, object_hook=results.read_tuple))
    wire.take_over_standard_error()
    run = Run(job)
    signal.signal(signal.SIGTERM, lambda _, frame: run.stop({"line": faults.line_of(frame)}))
    if hasattr(os, "register_at_fork"):
        leave_children_alone()
    threading.excepthook = run.fail_in_thread
    atexit.register(run.end)  # The first to be registered is the last to run.
    try:
        run.run()
    except calling.Refused as refusal:
        run.stop({"error": str(refusal)})
    except SystemExit as leaving:
        if wire.is_closed():
            raise
        if leaving.code not in (None, 0):
            run.fail(leaving)
    except BaseException as error:
        if wire.is_closed():
            raise
        run.fail(error)
