"""What `grade` says about a function, and about a student."""

from typing import NamedTuple

from explainer.grading.submission import Submission
from explainer.homework import FUNCTIONS

MAX_SCORE = len(FUNCTIONS)


class Mark(NamedTuple):
    passed: bool
    message: str
    line: int | None = None


class Result(NamedTuple):
    submission: Submission
    marks: dict[str, Mark]  # by function, in the starter's order

    @property
    def score(self) -> int:
        return sum(mark.passed for mark in self.marks.values())


def failed(function: str, why: str, line: int | None = None) -> Mark:
    return Mark(False, f"{function} fails. {why}", line)
