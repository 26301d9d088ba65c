"""What a student is told about one function."""

import sys
import traceback
from dataclasses import dataclass
from textwrap import indent

from explainer.homework.pictures import board_text
from explainer.homework.program import EndlessLoop, line_of
from games.state import State
from games.support.validation import InputError

LONGEST_ERROR = 200  # characters
HINTS = {
    EndlessLoop: "What should end this loop? See whether anything inside it changes that.",
    RecursionError: "Each call must come closer to a case that returns without another call.",
    NotImplementedError: "Put your code in place of the line with raise. The docstring says what.",
    SyntaxError: "Look at that line and the one before it: brackets, colons and indentation.",
    NameError: "Check the spelling, and that the name gets a value before this line.",
    AttributeError: "The file's top lists what a position has, and Node what a node has.",
    InputError: 'POSITION must be one of GAME. An empty one, "", is the start of any game.',
    ZeroDivisionError: "Print the divisor just before that line. When is it 0?",
    EOFError: "Nobody types while the search runs. Take out the call of input().",
    SystemExit: "Hand back a value with return. exit() ends the whole program.",
    ImportError: "The starter's imports, Python's standard library and numpy are at hand.",
    BaseException: "Print the values that this line uses, and run again.",
}


@dataclass
class Mistake(BaseException):
    """No Exception, as it may have to pass through the student's code."""

    message: str
    expected: str = ""
    got: str = ""
    hint: str = ""  # a question to ask oneself, and never the solution


@dataclass(frozen=True)
class Verdict:
    function: str
    message: str = ""  # what is wrong, if anything is
    expected: str = ""
    got: str = ""
    hint: str = ""
    line: int | None = None
    position: State | None = None  # the smallest case that fails: a board, a little tree, or both
    tree: str = ""
    printed: str = ""  # in that case
    is_written: bool = True

    @property
    def passed(self) -> bool:
        return not self.message

    def text(self) -> str:
        """Without what was printed, which can therefore never pass for a verdict."""
        if self.passed:
            return f"{self.function} passes."
        pictures = (board_text(self.position) if self.position else "", self.tree)
        facts = {"Expected": self.expected, "Got": self.got, "Hint": self.hint}
        return "\n".join(
            [
                f"{self.function} fails. {self.message}",
                *(indent(picture, "    ") for picture in pictures if picture),
                *(f"{name}: {fact}" for name, fact in facts.items() if fact),
            ]
        )


def as_mistake(error: BaseException) -> Mistake:
    if isinstance(error, Mistake):
        return error
    hint = next(hint for kind, hint in HINTS.items() if isinstance(error, kind))
    return Mistake(what_happened(error), hint=hint)


def what_happened(error: BaseException) -> str:
    line = f"line {line_of(error)}" if line_of(error) else "an unknown line"
    match error:
        case EndlessLoop():
            return f"The loop in {line} does not end: it was stopped after {error.args[0]:,} turns."
        case RecursionError():
            return f"The calls in {line} do not end: each one makes another (RecursionError)."
        case NotImplementedError():
            return f"It is not written yet: {line} raises NotImplementedError."
        case SyntaxError():
            python = f"Python 3.{sys.version_info.minor}"  # a newer one reads more
            return f"{python} cannot read {line} ({type(error).__name__}: {error.msg})."
        case InputError():
            return f"The game or the position of {line} is refused. {error}"
        case EOFError():
            return f"It asks for input in {line}, and nobody is there to type."
        case SystemExit():
            return f"It ends the program in {line}."
    cause = " ".join(traceback.format_exception_only(error)[0].split())
    cause = cause if len(cause) <= LONGEST_ERROR else f"{cause[:LONGEST_ERROR]}…"
    return f"It crashed in {line} ({cause})."
