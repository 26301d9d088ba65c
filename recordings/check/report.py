"""What a check finds."""

from dataclasses import dataclass
from typing import NamedTuple

from games.support.plurals import counted
from mcts.runner.storage import Array

CLEAR, MISTAKES, CRASHED, UNSURE = "clear", "mistakes", "crashed", "unsure"


class Finding(NamedTuple):
    kind: str
    iteration: int  # where it first shows; 0 in the tree at the start
    message: str  # plain text, for the student
    node: int  # of the run: the one to look at
    phase: str  # in which to look at it, such as "selection"


class Formula(NamedTuple):
    """A child's mean + c·√(ln(N(parent) + offset) / N), which explains every choice."""

    c: float
    offset: int  # -1, 0 or 1
    prefers_low: Array  # by node: whether its parent takes low + high − Q/N for its mean


@dataclass(frozen=True)
class Conventions:
    """How the program does what may be done in several right ways."""

    players: int
    owner: Array  # by node: the player whose reward it holds, or NOBODY if that is not known
    low: float  # the worst and the best result of one iteration
    high: float
    formula: Formula | None
    facts: dict[str, object]  # for programs: perspective, scale, expansion, c and so on
    sentences: list[str]  # the same for people


@dataclass(frozen=True)
class Report:
    conventions: Conventions
    findings: list[Finding]  # the earliest first, and at most one of a kind
    marks: dict[int, tuple[int, str]]  # bad nodes: from which iteration on, and one sentence why
    unchecked: list[str]  # what could not be checked, and why
    fits_game: bool  # whether it names a game and a position that its tree agrees with
    warnings: list[str]  # what harms a search, but may be meant
    error: str  # that ended the program
    doubt: str  # the one of `unchecked` that leaves too little checked

    @property
    def verdict(self) -> str:
        """Only CLEAR is the all-clear."""
        if self.error:
            return CRASHED
        return MISTAKES if self.findings else UNSURE if self.doubt else CLEAR

    @property
    def headline(self) -> str:
        return {
            CRASHED: self.error,
            MISTAKES: f"The check found {counted(len(self.findings), 'mistake')}.",
            UNSURE: "Too little could be checked.",
            CLEAR: "Read the check's warning." if self.warnings else "No mistake was found.",
        }[self.verdict]
