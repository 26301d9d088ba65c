"""Calling a plug-in, and blaming the right line of it when something is wrong."""

import random
import sys
from collections.abc import Callable
from contextlib import suppress
from types import CodeType, FrameType
from typing import Any

from games.support.user_code import FAILURES, failure, in_file
from mcts.plugins.plugin import PlugIn, PlugInError

WATCHED_CALLS = 200  # of a search: these are checked for unseeded random numbers
REPEATS = 20  # of a call that gave a wrong answer, to see which line returns it


class Caller:
    def __init__(self, plug_in: PlugIn, dice_name: str) -> None:
        plug_in.check()
        assert plug_in.function
        self.function, self.dice_name, self.calls = plug_in.function, dice_name, 0
        self.code = code_of(self.function)

    def __call__(self, *arguments: object) -> Any:
        self.calls += 1
        before = random.getstate() if self.calls <= WATCHED_CALLS else None
        try:
            answer = self.function(*arguments)
        except FAILURES as error:
            raise self.fault(failure(self.name, error, self.code.co_filename)) from error
        if before and before != random.getstate():
            raise self.fault(
                f"{self.name} in line {self.code.co_firstlineno} uses the module random, which "
                f"the seed does not fix: use {self.dice_name}, which has the same methods."
            )
        return answer

    @property
    def name(self) -> str:
        return f"{self.code.co_name}()"

    def fault(self, problem: str) -> PlugInError:
        return PlugInError(in_file(self.code.co_filename, problem))

    def wrong_answer(self, answer: object, problem: str, *arguments: object) -> PlugInError:
        """`problem` says what the function returned, and why that will not do."""
        return self.fault(
            f"{self.name} in line {self.line_of(answer, arguments)} returned {problem}"
        )

    def line_of(self, answer: object, arguments: tuple[object, ...]) -> int:
        """The line that returns the answer, found by calling again. Failing that, the first."""
        lines, earlier = [], sys.getprofile()

        def note(frame: FrameType, event: str, returned: object) -> None:
            if event == "return" and frame.f_code is self.code and repr(returned) == repr(answer):
                lines.append(frame.f_lineno)

        for _ in range(REPEATS):
            sys.setprofile(note)
            with suppress(*FAILURES):
                self.function(*arguments)
            sys.setprofile(earlier)
            if lines:
                return lines[-1]
        return self.code.co_firstlineno


def code_of(function: Callable[..., Any]) -> CodeType:
    """Of the function itself, of what a decorator or `partial` wraps, or of an object's method."""
    for name in ("__wrapped__", "func"):
        if hasattr(function, name):
            return code_of(getattr(function, name))
    for candidate in (function, type(function).__call__):
        if code := getattr(candidate, "__code__", None):
            return code  # type: ignore[no-any-return]
    raise PlugInError(f"A plug-in must be written in Python, and {function!r} is not.")
