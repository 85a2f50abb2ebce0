"""Keeps the limit on recursion as it would be for the program alone."""

from __future__ import annotations

import sys
from typing import Any, Callable

_set_real_limit = sys.setrecursionlimit


class RecursionLimit:
    """Lets a program go just as deep as it could alone, though watching takes frames too."""

    def __init__(self) -> None:
        self.spare = 120
        self.limit = sys.getrecursionlimit()
        self.beneath = 0

    def calibrate(self, run: Callable[..., Any]) -> None:
        """`run` executes code as the program will be executed."""

        def enter() -> None:
            while not self.fits(3):  # This method, the module and the lambda.
                self.beneath += 1

        run(compile("(lambda: enter())()", "", "exec"), {"enter": enter})
        self.set(self.limit)
        setattr(sys, "getrecursionlimit", lambda: self.limit)
        setattr(sys, "setrecursionlimit", self.set)

    def leave_no_spare(self) -> None:
        """For a program that is not watched. This takes off what asking took in the calibration."""
        self.spare = -3 if sys.version_info >= (3, 12) else -4  # Calls into C used to count too.
        self.set(self.limit)

    def set(self, limit: int) -> None:
        _set_real_limit(min(limit + self.beneath + self.spare, 2**31 - 1) if limit > 0 else limit)
        self.limit = limit

    def fits(self, depth: int) -> bool:
        """Python refuses a limit that is below the depth, which is the one exact way to ask."""
        try:
            _set_real_limit(depth + self.beneath)
        except RecursionError:
            return False
        _set_real_limit(self.limit + self.beneath + self.spare)
        return True
