#!/usr/bin/env python3
"""Counts the wrong programs that `gridstep test` would let through.

Usage: tests/mutants/run.py build/gridstep [LESSON...]

Each right method's listing is changed in one place at a time. A mutant is caught if it differs from
the listing on an input that the test has whatever its seed. Those that are not caught are tried on
many other inputs, and any that then differs is printed, with the smallest such input.
"""

import ast
import contextlib
import copy
import random
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from inputs import METHODS, answer_from, other_inputs

OPERATORS = {
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
NAMES = {"min": ["max"], "max": ["min"], "any": ["all"], "all": ["any"], "inf": ["999", "9999"]}
DROPPED = (ast.Assign, ast.AugAssign, ast.Expr, ast.If, ast.Break, ast.Continue, ast.Return)


def variants_of(node):
    """What may stand in a node's place."""
    if isinstance(node, ast.Compare):
        for at, operator in enumerate(node.ops):
            for other in OPERATORS.get(type(operator), []):
                ops = node.ops[:at] + [other()] + node.ops[at + 1 :]
                yield ast.Compare(node.left, ops, node.comparators)
    if isinstance(node, (ast.BinOp, ast.BoolOp, ast.AugAssign)):
        for other in OPERATORS.get(type(node.op), []):
            yield type(node)(**{**vars(node), "op": other()})
    if isinstance(node, ast.Constant) and type(node.value) is int:
        yield from (ast.Constant(node.value + 1), ast.Constant(node.value - 1))
    if isinstance(node, ast.Constant) and type(node.value) is bool:
        yield ast.Constant(not node.value)
    if isinstance(node, ast.Name):
        yield from (ast.parse(name, mode="eval").body for name in NAMES.get(node.id, []))
    if isinstance(node, DROPPED) and not isinstance(getattr(node, "value", None), ast.Constant):
        yield ast.Pass()


def mutants_of(text):
    tree = ast.parse(text)
    for place, node in enumerate(ast.walk(tree)):
        for variant in variants_of(node):
            mutant = copy.deepcopy(tree)
            target = list(ast.walk(mutant))[place]
            target.__class__, target.__dict__ = type(variant), dict(vars(variant))
            change = ast.unparse(ast.fix_missing_locations(variant))
            yield f"line {node.lineno}: {ast.unparse(node)[:60]} -> {change}", ast.unparse(mutant)


def give_up(*_):
    raise TimeoutError


@contextlib.contextmanager
def time_limit(seconds):
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def answer_of(lesson, code, arguments, seconds):
    try:
        with time_limit(seconds):
            names = {"__name__": "program"}
            exec(code, names)
            return answer_from(lesson, arguments, names["solve"](*copy.copy(arguments)))
    except Exception as error:
        return type(error)


def inputs_of_test(gridstep, lesson, seed):
    """They are what a program that never fails is given."""
    listing = subprocess.check_output([gridstep, "code", lesson, "--method", METHODS[lesson][0]])
    with tempfile.TemporaryDirectory() as folder:
        log, spy = Path(folder, "log"), Path(folder, "spy.py")
        spy.write_text(
            f"{listing.decode()}\nright = solve\ndef solve(*given):\n"
            f"    with open({str(log)!r}, 'a') as log:\n        print(given, file=log)\n"
            "    return right(*given)\n"
        )
        words = ["test", lesson, spy, "--seed", str(seed), "--unconfined", "--seconds", "60"]
        subprocess.run([gridstep, *words], check=True, capture_output=True)
        return log.read_text().splitlines()


def key_for(lesson, code, inputs):
    """Each input with its answer, and with the time that a mutant has: thirty times as long."""
    key = []
    for arguments in inputs:
        start = time.process_time()
        answer = answer_of(lesson, code, arguments, 2)
        if not isinstance(answer, type):  # Plain recursion cannot do the large ones.
            key.append((arguments, answer, 0.03 + min(30 * (time.process_time() - start), 5)))
    return key


def first_difference(lesson, code, key):
    wrong = (given for given, right, most in key if answer_of(lesson, code, given, most) != right)
    return next(wrong, None)


def main(gridstep, *lessons):
    signal.signal(signal.SIGVTALRM, give_up)
    total = missed = 0
    for lesson in lessons or METHODS:
        others = [inputs_of_test(gridstep, lesson, seed) for seed in (1, 2, 3)]
        fixed = [ast.literal_eval(each) for each in others[0] if all(each in o for o in others)]
        pool = sorted(other_inputs(lesson, random.Random(0)), key=lambda each: len(str(each)))
        for method in METHODS[lesson]:
            text = subprocess.check_output([gridstep, "code", lesson, "--method", method])
            keys = [key_for(lesson, compile(text, "", "exec"), each) for each in (fixed, pool)]
            counts = {"caught": 0, "missed": 0, "right as far as can be told": 0}
            for change, mutant in mutants_of(text):
                code = compile(mutant, "", "exec")
                if first_difference(lesson, code, keys[0]):
                    counts["caught"] += 1
                elif witness := first_difference(lesson, code, keys[1]):
                    counts["missed"] += 1
                    print(f"  {change}, on {str(witness)[:300]}")
                else:
                    counts["right as far as can be told"] += 1
            print(lesson, method, counts, flush=True)
            total += counts["caught"] + counts["missed"]
            missed += counts["missed"]
    print(f"{total - missed} of {total} wrong mutants are caught.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
