"""Marking a solution: each function alone against its docstring, with right versions of the rest.

This runs the student's code: the site does so in their browser, and `grade` in a new process.
"""

import inspect
import random
import re
import traceback
from math import isfinite
from numbers import Real
from types import FunctionType
from typing import Any

import numpy as np

from explainer.homework import FUNCTIONS
from explainer.homework.functions import backpropagate, expand, select, simulate, ucb1
from explainer.homework.pictures import value_text
from explainer.homework.position import IllegalMove
from explainer.homework.program import FILE, EndlessLoop, Program, line_of
from explainer.homework.right import Function, right_functions
from explainer.homework.trial import Trial
from explainer.homework.verdict import Mistake, Verdict, as_mistake
from games.support.user_code import takes
from mcts import textbook

# In the order of testing. A function that has passed serves as the right one from then on, since
# the others may rely on something that it adds to a node.
CHECKS = {
    "expand": (expand.check, ("leaf",)),
    "backpropagate": (backpropagate.check, ("node", "result")),
    "ucb1": (ucb1.check, ("node",)),
    "select": (select.check, ("node",)),
    "simulate": (simulate.check, ("state", "dice")),
}
UNLOADABLE = "The file cannot be loaded."
GUARD = 'Put your own experiments under if __name__ == "__main__":.'


def mark(source: str) -> list[Verdict]:
    """In the starter's order."""
    marker = Marker(source)
    verdicts = {name: marker.verdict(name) for name in CHECKS}
    return [verdicts[name] for name in FUNCTIONS]


class Marker:
    """It loads the file at once. Ask for the verdicts in the order of CHECKS."""

    def __init__(self, source: str) -> None:
        self.program = program = Program(source, "solution", FUNCTIONS)
        self.unloadable = self.load()
        self.own = {name: program.names.get(name) for name in FUNCTIONS}
        self.given_c = c = program.names.get("C", textbook.C)
        self.c = float(c) if isinstance(c, Real) and isfinite(c) else textbook.C
        self.right = right_functions(program.names.get("Node"), self.c)

    def load(self) -> BaseException | None:
        """A student's own try-out at the end of the file may fail: the tests will say why."""
        seed()
        try:
            with self.program.running():
                self.program.run()
        except BaseException as error:
            is_try_out = self.program.is_inside_short(traceback.extract_tb(error.__traceback__))
            return None if is_try_out and self.program.names.keys() >= {*FUNCTIONS} else error
        return None

    def verdict(self, name: str) -> Verdict:
        if error := self.unloadable:
            mistake = as_mistake(error)
            hint = GUARD if isinstance(error, (EOFError, SystemExit, EndlessLoop)) else mistake.hint
            return Verdict(name, f"{UNLOADABLE} {mistake.message}", hint=hint, line=line_of(error))
        program, function, (check, parameters) = self.program, self.own[name], CHECKS[name]
        if not (callable(function) and takes(function, len(parameters))):
            message = f"The file has no function {name}({', '.join(parameters)})."
            hint = "Keep the starter's name and parameters, with def at the start of its line."
            return Verdict(name, message, hint=hint, line=first_line(function))
        if name == "ucb1" and not (isinstance(self.given_c, Real) and self.c > 0):
            return self.on_c()
        program.names |= self.right | {name: function}
        trial = Trial(function, self.right, program.names.get("Node"), self.c, program.printed)
        seed()
        with program.running():
            try:
                check(trial)
            except BaseException as error:
                verdict = failure(name, trial, error)
                make_right(function, self.right[name])
                return verdict
        self.right[name] = function
        return Verdict(name)

    def on_c(self) -> Verdict:
        lines = enumerate(self.program.source.split("\n"), 1)
        line = next((number for number, text in lines if re.match(r"C\s*=", text)), None)
        message, hint = "With this C, the search cannot explore.", "The starter's C is √2."
        return Verdict("ucb1", message, "a number above 0", value_text(self.given_c), hint, line)


def make_right(function: Function, right: Function) -> None:
    """In place, for a solution that holds on to it, as in `def select(node, key=ucb1)`."""
    if isinstance(function, FunctionType) and not function.__closure__:
        function.__code__ = (lambda *arguments, right, **_: right(*arguments)).__code__
        function.__defaults__, function.__kwdefaults__ = None, {"right": right}


def failure(name: str, trial: Trial, error: BaseException) -> Verdict:
    mistake = as_mistake(error)
    line = line_of(error) or first_line(trial.function)
    if not (isinstance(error, Mistake) or line_of(error)):  # it was our code that tripped
        message = f"It leaves something behind that a search cannot use ({error!r:.200})."
        mistake = Mistake(message, hint="Print what it returns, and each attribute that it sets.")
    words = (mistake.message, mistake.expected, mistake.got, mistake.hint)
    if isinstance(error, NotImplementedError):  # no case is to blame
        return Verdict(name, *words, line, is_written=False)
    position = error.position if isinstance(error, IllegalMove) else trial.position
    return Verdict(name, *words, line, position, trial.tree(), trial.printed.text())


def first_line(function: Any) -> int | None:
    code = getattr(inspect.unwrap(function), "__code__", None)
    return code.co_firstlineno if code and code.co_filename == FILE else None


def seed() -> None:
    """So that a solution with random numbers of its own gets the same verdicts each time."""
    random.seed(0)
    np.random.seed(0)
